export default () => <h1 class="page">library</h1>;
