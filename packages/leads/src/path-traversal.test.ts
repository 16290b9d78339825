import { describe, it } from "vitest";
import { expectMarkedLines } from "./testing/targets.js";

const check = (_: string, handler: string) =>
  expectMarkedLines("path-traversal", {
    "server.js": `var fs = require("fs"), path = require("path"), url = require("url"), root = process.cwd();
      require("http").createServer(function (incoming, outgoing) { ${handler}
      }).listen(80);`,
  });

describe("a request names a file", () => {
  it.each(
    Object.entries({
      directly: `fs.readFile("." + incoming.url, done); // FLAW`,
      "after a test that it exists": `var file = path.join(root, url.parse(incoming.url).pathname);
      fs.exists(file, function (found) { if (fs.statSync(file).isDirectory()) file += "/index.html";
        fs.readFile(file, "binary", done); }); // FLAW`,
      "in an object": `var job = {}; job.file = root + incoming.url.split("?")[0]; serve(job);
      function serve(task) { fs.createReadStream(task.file).pipe(outgoing); } // FLAW`,
      "in a field of the request": `incoming.target = root + incoming.url; }, function (req, res) {
      fs.readFile(req.target); // FLAW`,
      "through realpath": `fs.realpath(root + incoming.url, (error, real) => fs.promises.readFile(real)); // FLAW`,
      "though it is normalised": `fs.readFileSync(path.normalize(root + decodeURI(incoming.url))); // FLAW`,
      "though its raw prefix is tested": `if (incoming.url.indexOf("/static/") === 0) fs.readFile(root + incoming.url); // FLAW`,
      "though its extension is tested": `if ([".js"].includes(path.extname(incoming.url))) fs.readFile(root + incoming.url); // FLAW`,
      "though ../ is removed once": `fs.readFile(root + incoming.url.replace(/\\.\\.\\//g, "")); // FLAW`,
      "though slashes are tidied": `fs.readFile(root + incoming.url.replace(/\\/+/g, "/")); // FLAW`,
      "in segments that are joined again": `fs.readFile(root + incoming.url.split("/").join("/")); // FLAW`,
      "though it is checked before decoding": `if (incoming.url.includes("..")) return; fs.readFile(root + decodeURIComponent(incoming.url)); // FLAW`,
      "though URL resolves it before decoding": `fs.readFile(root + unescape(new URL(incoming.url, base).pathname)); // FLAW`,
      "though only its start is tested for dots": `if (incoming.url.startsWith("..")) return; fs.readFile(root + incoming.url); // FLAW`,
      "though only its start loses dots": `fs.readFile(root + incoming.url.replace(/^(\\.\\.\\/)+/, "")); // FLAW`,
      "though its raw start is compared": `if (incoming.url.slice(0, mount.length) === mount) fs.readFile(root + incoming.url); // FLAW`,
      "though it is joined below the root": `fs.readFile(path.join("/", root, incoming.url)); // FLAW`,
      "though one name is singled out": `switch (incoming.url) { case "/": break; default: fs.readFile(root + incoming.url); } // FLAW`,
    }),
  )("%s", check);
});

describe("a request is kept inside its folder", () => {
  it.each(
    Object.entries({
      "by a prefix": `var file = path.resolve(root, "." + incoming.url); if (file.indexOf(root) !== 0) return; fs.readFile(file);`,
      "by a relative path": `var file = root + incoming.url; if (path.relative(root, file).startsWith("..")) return; fs.readFile(file);`,
      "by refusing dots": `if (/\\.\\./.test(incoming.url)) return outgoing.end(); fs.readFile(root + incoming.url);`,
      "by removing dots": `fs.readFile(root + incoming.url.replace(/\\.\\./g, ""));`,
      "by normalising it first": `fs.readFile(path.join(root, path.normalize(incoming.url)));`,
      "by URL": `fs.readFile(root + new URL(incoming.url, base).pathname);`,
      "by a check after decoding": `if (decodeURI(incoming.url).includes("..")) return; fs.readFile(root + decodeURI(incoming.url));`,
      "by splitting at dots": `fs.readFile(root + incoming.url.split("..").join(""));`,
      "by its base name": `fs.readFile(path.join(root, path.basename(incoming.url)));`,
      "by a predicate": `const within = (file) => file.startsWith(root + path.sep);
      var file = path.join(root, incoming.url); if (within(file)) fs.readFile(file);`,
      "by a flag": `var file = path.join(root, incoming.url), found; if (file.startsWith(root)) found = fs.statSync(file);
      if (!found) return; fs.readFile(file);`,
    }),
  )("%s", check);
});

it.each(
  Object.entries({
    "by how its response is used": `exports.serve = (a, b) => { b.writeHead(200); fs.readFile("." + a.url); };`,
    "that comes alone": `exports.find = (request) => fs.readFile("." + request.url);`,
    "in Koa's generators": `module.exports = function* (next) { this.body = fs.createReadStream("." + this.path); };`,
    "on a socket": `io.on("connection", (socket) => socket.on("get", (file) => fs.readFile(file)));`,
  }),
)("knows a request %s", (_, code) =>
  expectMarkedLines("path-traversal", { "index.js": `const fs = require("fs"); ${code} // FLAW` }),
);

it("does not blame a library for opening the path that it is given", () =>
  expectMarkedLines("path-traversal", {
    "index.js": 'exports.read = (file) => require("fs").readFileSync(file);',
  }));
