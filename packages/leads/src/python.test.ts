import type { FlawKind } from "@audit/contracts";
import { expect, it } from "vitest";
import { analysisOf, expectMarkedLines } from "./testing/targets.js";

const IMPORTS = `import os, re, shlex, pickle, yaml, subprocess, requests
from pathlib import Path
from flask import Flask, request, redirect, render_template, render_template_string, send_file
app = Flask(__name__)`;

it.each<[FlawKind, string, string]>([
  [
    "command-injection",
    'subprocess.run(f"ping {value}", shell=True)',
    'subprocess.run(["ping", value]); os.system("ping " + shlex.quote(value))',
  ],
  ["code-injection", 'eval(request.form["sum"])', "eval(str(int(value)))"],
  [
    "sql-injection",
    'cursor.execute("SELECT * FROM t WHERE a = %(a)s" % {"a": value})',
    'cursor.execute("SELECT * FROM t WHERE a = %s", (value,))',
  ],
  [
    "template-injection",
    'render_template_string("Hi {}".format(value))',
    'render_template_string("Hi {{ name }}", name=value)',
  ],
  [
    "path-traversal",
    '(Path("files") / value).read_text()',
    'send_file(os.path.join("files", os.path.basename(value)))',
  ],
  [
    "ssrf",
    'requests.get(url=request.args.get("to"))',
    'requests.get(f"https://example.com/a/{value}")',
  ],
  ["xss", 'return "<p>" + value', 'return render_template("page.html", value=value)'],
  ["open-redirect", "redirect(value)", 'redirect(value if value in ("/a", "/b") else "/")'],
  [
    "unsafe-deserialisation",
    "pickle.loads(request.data)",
    "yaml.load(value, Loader=yaml.SafeLoader)",
  ],
  ["redos", 're.compile(r"^(?P<word>\\w+\\s?)*$").match(value)', 're.match(r"\\s+$", value)'],
])("tells %s from its safe twin in Flask", (kind, flawed, safe) =>
  expectMarkedLines(kind, {
    "app.py": `${IMPORTS}
@app.route("/a/<value>")
def flawed(value):
    ${flawed}  # FLAW
@app.route("/b/<value>")
def safe(value):
    ${safe}
`,
  }),
);

it("follows a Django request through a package's classes", () =>
  expectMarkedLines("command-injection", {
    "site/__init__.py": "",
    "site/views.py": `from .tools import Archive
def export(request):
    with lock() as held:
        Archive(name=request.POST.get("name")).write()
`,
    "site/tools.py": `import os
class Tool:
    def __init__(self, name):
        self.words = [word.strip() for word in name.split()]
class Archive(Tool):
    def __init__(self, name):
        super().__init__(name)
    def write(self):
        os.system(" ".join(["tar"] + self.words))  # FLAW
`,
  }));

it("heeds a check that aborts", () =>
  expectMarkedLines("command-injection", {
    "app.py": `${IMPORTS}
@app.route("/<host>/<int:count>")
def ping(host, count):
    if not re.fullmatch(r"[a-z.]+", host):
        abort(400)
    os.system(f"ping -c {count} {host}")
`,
  }));

it("finds a server in debug mode", async () => {
  const { leads } = await analysisOf({
    "app.py": `${IMPORTS}\napp.run(debug=True)\napp.run(debug=False)\n`,
  });

  expect(leads).toMatchObject([{ cwe: "CWE-489", line: 5 }]);
});

it("finds a template value that is marked safe", () =>
  expectMarkedLines("xss", {
    "templates/page.html":
      "<p>{{ post.title }}</p>\n<p>{{ post.text | safe }}</p> FLAW\n{{ data | tojson | safe }}",
  }));
