export default () => <h1 class="page">workbench</h1>;
