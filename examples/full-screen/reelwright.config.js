export default { plugins: ['./'] };
