export default () => <h1 class="page">series</h1>;
