import type { FlawKind } from "@audit/contracts";
import { it } from "vitest";
import { expectMarkedLines } from "./testing/targets.js";

it.each<[string, FlawKind, string]>([
  [
    "main.go",
    "sql-injection",
    `package main
    func show(w http.ResponseWriter, r *http.Request) {
      name := r.URL.Query().Get("name")
      db.Query("SELECT * FROM t WHERE name = ?", name)
      id, _ := strconv.Atoi(name)
      db.Query(fmt.Sprintf("SELECT * FROM t WHERE id = %d", id))
      lookUp(name)
    }
    func lookUp(name string) { db.Query(fmt.Sprintf("SELECT * FROM t WHERE name = '%s'", name)) } // FLAW`,
  ],
  [
    "Users.java",
    "sql-injection",
    `@RestController class Users {
      @GetMapping("/users") String show(@RequestParam String name, @RequestParam int page) {
        jdbc.query("SELECT * FROM t LIMIT " + page);
        StringBuilder text = new StringBuilder();
        text.append("SELECT * FROM t WHERE name = ").append(name);
        return jdbc.query(text.toString()); // FLAW
      } }`,
  ],
  [
    "Ping.java",
    "command-injection",
    `class Ping extends HttpServlet {
      void doGet(HttpServletRequest in, HttpServletResponse out) {
        Runtime.getRuntime().exec("ping " + in.getParameter("host")); // FLAW
      } }`,
  ],
  [
    "index.php",
    "command-injection",
    `<?php
    function ping($host) { return shell_exec("ping $host"); } // FLAW
    ping($_GET['host']);
    system("ping " . escapeshellarg($_GET['host']));`,
  ],
  [
    "page.php",
    "xss",
    `<p><?php echo "Hi " . $_GET['name']; // FLAW
    echo htmlspecialchars($_GET['name']); ?></p>`,
  ],
  [
    "users_controller.rb",
    "sql-injection",
    `class UsersController < ApplicationController
      def index
        User.where("name = ?", params[:name])
        User.where(name: params[:name])
        User.where("name = '#{params[:name]}'") # FLAW
      end
    end`,
  ],
  [
    "main.rs",
    "command-injection",
    `#[get("/ping/{host}")]
    async fn ping(host: web::Path<String>) -> String {
      Command::new("ping").arg("-n").arg(&host).output();
      Command::new("sh").arg("-c").arg(format!("ping {host}")).output() // FLAW
    }`,
  ],
  [
    "Files.cs",
    "path-traversal",
    `class FilesController : Controller {
      [HttpGet("file")] public string Show(string name) {
        File.ReadAllText(Path.GetFileName(name));
        return System.IO.File.ReadAllText($"files/{name}"); // FLAW
      } }`,
  ],
  [
    "main.c",
    "command-injection",
    `int main(int argc, char **argv) {
      char line[99];
      system("date");
      sprintf(line, "cat %s", argv[1]);
      return system(line); // FLAW
    }`,
  ],
])("follows input in %s to %s", (path, kind, code) => expectMarkedLines(kind, { [path]: code }));
