import type { FlawKind } from "@audit/contracts";
import { describe, expect, it } from "vitest";
import { analysisOf, expectMarkedLines } from "./testing/targets.js";

describe("Express", () => {
  it.each<[FlawKind, string, string]>([
    [
      "sql-injection",
      "db.query(`SELECT * FROM t WHERE id = ${req.params.id}`)",
      'db.query("SELECT * FROM t WHERE id = ?", [req.params.id]); db.query(sql`SELECT ${req.body.a} FROM t`)',
    ],
    [
      "template-injection",
      'require("ejs").render(req.body.page)',
      'require("ejs").render(PAGE, req.body)',
    ],
    [
      "ssrf",
      'require("axios")({ url: req.query.to })',
      'fetch("https://api.example.com/users/" + req.query.id)',
    ],
    [
      "xss",
      'res.status(404).send("<p>" + req.query.name)',
      'res.send("<p>" + escapeHtml(req.query.name)); res.send({ name: req.query.name })',
    ],
    ["open-redirect", "res.redirect(req.query.next)", 'res.redirect("/users/" + req.query.id)'],
    [
      "unsafe-deserialisation",
      'require("node-serialize").unserialize(req.cookies.user)',
      "JSON.parse(req.cookies.user)",
    ],
    [
      "path-traversal",
      "res.sendFile(__dirname + req.path)",
      "res.sendFile(req.path, { root: __dirname })",
    ],
    ["redos", "new RegExp(req.query.search)", "new RegExp(escapeRegExp(req.query.search))"],
    [
      "command-injection",
      'let body = ""; req.on("data", (part) => { body += part; }).on("end", () => require("child_process").exec(body))',
      'require("child_process").exec("id " + req.user.id)',
    ],
  ])("tells %s from its safe twin", (kind, flawed, safe) =>
    expectMarkedLines(kind, {
      "app.js": `const app = require("express")();
        app.get("/a", (req, res) => { ${flawed}; }); // FLAW
        app.get("/b", (req, res) => { ${safe}; });`,
    }),
  );

  it("traces a request from its route, through another file, to the sink", async () => {
    const { leads } = await analysisOf({
      "app.js": `const users = require("./users");
        require("express")().get("/", function show(req, res) {
          const { name } = req.query;
          users.named(name);
        });`,
      "users.js": `exports.named = function named(name) {
          const text = "SELECT * FROM users WHERE name = '" + name + "'";
          return db.query(text);
        };`,
    });

    expect(
      leads.map(({ trace }) => trace.map(({ kind, file, line }) => `${kind} ${file}:${line}`)),
    ).toEqual([
      ["entrypoint app.js:3", "propagation app.js:4", "propagation users.js:2", "sink users.js:3"],
    ]);
  });

  it("finds the route that lacks its siblings' guard", () =>
    expectMarkedLines("missing-guard", {
      "app.js": `const app = require("express")();
        app.post("/login", signIn);
        app.get("/notes", list);
        app.post("/notes", requireAuth, add);
        app.put("/notes/:id", requireAuth, change);
        app.post("/notes/:id/share", requireAuth, share);
        app.post("/notes/:id/copy", requireAuth, copy);
        app.delete("/notes/:id", remove); // FLAW`,
    }));
});

it("follows a decorated parameter into an injected service", () =>
  expectMarkedLines("sql-injection", {
    "users.controller.ts": `@Controller("users") export class Users { constructor(private readonly store: Store) {}
      @Get() list(@Query("order") order: string) { return this.store.listInOrder(order); } }`,
    "store.ts":
      "export class Store { listInOrder(order: string) { return this.db.query(`SELECT 1 ORDER BY ${order}`); } } // FLAW",
  }));

it("finds a page that writes its address as markup", () =>
  expectMarkedLines("xss", {
    "page.jsx": `box.innerHTML = window.location.hash; // FLAW
      const view = <p dangerouslySetInnerHTML={{ __html: location.search }} />; // FLAW
      box.textContent = location.hash;`,
  }));
