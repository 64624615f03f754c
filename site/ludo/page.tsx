export default () => <h1 class="page">ludo</h1>;
