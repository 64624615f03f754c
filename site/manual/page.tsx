export default () => <h1 class="page">manual</h1>;
