export default () => <h1 class="page">tictactoe</h1>;
