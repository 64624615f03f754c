export default () => <h1 class="page">tutorial</h1>;
