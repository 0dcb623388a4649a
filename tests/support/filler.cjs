// Runs a built site's own worker and bank, as a browser does, and prints the puzzles.
// node filler.cjs SITE SIZE SEED...

const { readdirSync, readFileSync } = require("node:fs");
const { runInThisContext } = require("node:vm");

const [site, size, ...seeds] = process.argv.slice(2);

function runAsset(stem) {
  const name = readdirSync(`${site}/assets`).find((each) => each.startsWith(`${stem}-`));
  runInThisContext(readFileSync(`${site}/assets/${name}`, "utf8"));
}

let [onMessage, made] = [];
Object.assign(globalThis, {
  self: globalThis,
  addEventListener: (_, listener) => {
    onMessage = listener;
  },
  importScripts: () => globalThis.gridpressBank ?? runAsset("bank"),
  postMessage: ({ value }) => {
    made = value;
  },
});
runAsset("filler");
for (const seed of seeds) {
  onMessage({ data: { size, seed } });
  console.log(JSON.stringify(made));
}
