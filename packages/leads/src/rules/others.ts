import { FLOW_KINDS, type Rules, SHELL_TEXT, SQL_TEXT } from "./rule.js";

export const GO_RULES: Rules = {
  aliases: { filepath: "path", os: "ioutil" },
  sources: {
    request: `<request>.{URL,Form,PostForm,Header,Body,RequestURI} mux.Vars() chi.URLParam()
      <request>.{FormValue,PostFormValue,PathValue,Query,DefaultQuery,QueryParam,Param,Params,PostForm,Cookie}()`,
    "command-line": "os.Args",
  },
  sinks: [
    {
      kind: "command-injection",
      calls: "exec.{Command,CommandContext}",
      slots: ["<any>"],
      withText: SHELL_TEXT,
    },
    { kind: "command-injection", calls: "exec.Command", requestsOnly: true },
    {
      kind: "sql-injection",
      calls: "*.{Query,QueryRow,Exec,Prepare,Raw,Where}{,Context}",
      slots: [0, 1],
      joinedTo: SQL_TEXT,
    },
    { kind: "template-injection", calls: "template.New().Parse" },
    {
      kind: "path-traversal",
      calls: "os.{Open,OpenFile,Create,ReadFile,WriteFile,ReadDir,Remove,RemoveAll}",
    },
    { kind: "path-traversal", calls: "http.ServeFile", slots: [2] },
    { kind: "ssrf", calls: "http.{Get,Post,Head}" },
    { kind: "ssrf", calls: "http.NewRequest{,WithContext}", slots: [1, 2] },
    { kind: "open-redirect", calls: "http.Redirect", slots: [2] },
    { kind: "xss", calls: "template.HTML <response>.Write" },
    {
      kind: "xss",
      calls: "fmt.{Fprint,Fprintf,Fprintln} io.WriteString",
      slots: ["<any>"],
      withText: /^\(\s*r?w,/,
    },
  ],
  sanitisers: [
    {
      calls: "strconv.{Atoi,ParseInt,ParseUint,ParseFloat,ParseBool} uuid.Parse len",
      clears: FLOW_KINDS,
    },
    { calls: "filepath.Base", clears: ["path-traversal"] },
    { calls: "json.Marshal os.{Open,ReadFile}", clears: ["xss"] },
  ],
};

export const JAVA_RULES: Rules = {
  propagators: "Paths.get",
  sources: {
    request:
      "<request>.get{Parameter,ParameterValues,ParameterMap,Header,Cookies,QueryString,PathInfo,RequestURI,InputStream,Reader}()",
  },
  sinks: [
    { kind: "command-injection", calls: "Runtime.getRuntime().exec" },
    {
      kind: "command-injection",
      calls: "ProcessBuilder *.command",
      slots: ["<any>"],
      withText: SHELL_TEXT,
    },
    { kind: "code-injection", calls: "*.{eval,parseExpression} Class.forName" },
    {
      kind: "sql-injection",
      calls:
        "*.{execute,executeQuery,executeUpdate,prepareStatement,createQuery,createNativeQuery,query,queryForList,queryForObject,update}",
      joinedTo: SQL_TEXT,
    },
    {
      kind: "path-traversal",
      calls:
        "File{InputStream,OutputStream,Reader,Writer,SystemResource} Files.{readAllBytes,readString,readAllLines,newInputStream,write,writeString,delete,copy}",
    },
    { kind: "ssrf", calls: "URL HttpGet HttpPost *.{getForObject,getForEntity,postForObject}" },
    { kind: "open-redirect", calls: "*.sendRedirect RedirectView" },
    { kind: "xss", calls: "<response>.getWriter().{write,print,println,append}" },
    { kind: "unsafe-deserialisation", calls: "ObjectInputStream XMLDecoder *.fromXML" },
  ],
  sanitisers: [
    {
      calls:
        "{Integer,Long,Double,Boolean}.{parseInt,parseLong,parseDouble,parseBoolean,valueOf} UUID.fromString",
      clears: FLOW_KINDS,
    },
    { calls: "*.{getFileName,getName}", clears: ["path-traversal"] },

    { calls: "Encode.forHtml", clears: ["xss"] },
  ],
};

export const PHP_RULES: Rules = {
  sources: {
    request:
      "$_{GET,POST,REQUEST,COOKIE,FILES} <request>.{input,get,query,post,all,header,cookie}() <request>.{query,request}",
    "command-line": "$argv",
  },
  sinks: [
    { kind: "command-injection", calls: "system exec shell_exec passthru popen proc_open <shell>" },
    { kind: "code-injection", calls: "eval create_function <include> <require>" },
    {
      kind: "sql-injection",
      calls: "{mysql,mysqli,pg}_query *.{query,exec,prepare,select,statement}",
      slots: [0, 1],
      joinedTo: SQL_TEXT,
    },
    { kind: "sql-injection", calls: "*.{whereRaw,orderByRaw,raw}" },
    { kind: "path-traversal", calls: "file_{get,put}_contents fopen readfile file unlink" },
    { kind: "ssrf", calls: "curl_init" },
    { kind: "ssrf", calls: "curl_setopt", slots: [2], withText: /CURLOPT_URL/ },
    { kind: "xss", calls: "<echo> <print>" },
    { kind: "open-redirect", calls: "header", withText: /location:/i },
    { kind: "unsafe-deserialisation", calls: "unserialize" },
  ],
  sanitisers: [
    { calls: "intval floatval count md5 sha1 hash password_hash isset empty", clears: FLOW_KINDS },
    {
      calls:
        "htmlspecialchars htmlentities strip_tags json_encode urlencode e esc_{html,attr,url} file_get_contents",
      clears: ["xss"],
    },
    { calls: "basename", clears: ["path-traversal"] },
    { calls: "addslashes esc_sql", clears: ["sql-injection"] },
    { calls: "{mysql,mysqli,pg}_query", clears: FLOW_KINDS },
  ],
};

export const RUBY_RULES: Rules = {
  aliases: { "": "Kernel" },
  sources: {
    request: "params cookies request.{params,body,headers,path,query_string}()",
    "command-line": "ARGV",
  },
  sinks: [
    {
      kind: "command-injection",
      calls: "system exec spawn open <subshell> IO.popen Open3.{capture2,capture3,popen3}",
    },
    { kind: "code-injection", calls: "eval *.{instance_eval,class_eval,send,public_send}" },
    { kind: "code-injection", calls: "*.constantize", slots: ["<receiver>"] },
    {
      kind: "sql-injection",
      calls: "*.{where,order,having,group,joins,find_by_sql,execute,exec_query}",
      withText: /^\(?\s*"[^"]*(#\{|"\s*\+)/,
    },
    { kind: "template-injection", calls: "ERB.new" },
    {
      kind: "path-traversal",
      calls: "send_file {File,IO}.{read,open,write,readlines,binread,delete}",
    },
    {
      kind: "ssrf",
      calls: "URI.open {Net.HTTP,HTTParty,Faraday,RestClient}.{get,post,get_response}",
    },
    { kind: "xss", calls: "raw" },
    { kind: "xss", calls: "*.html_safe", slots: ["<receiver>"] },
    { kind: "open-redirect", calls: "redirect_to redirect", withoutText: /_(path|url)\b/ },
    { kind: "unsafe-deserialisation", calls: "Marshal.load YAML.{load,unsafe_load}" },
  ],
  sanitisers: [
    { calls: "*.{to_i,to_f} Integer", clears: FLOW_KINDS },
    { calls: "File.basename", clears: ["path-traversal"] },
  ],
};

export const RUST_RULES: Rules = {
  aliases: { "": "std tokio process", fs: "File NamedFile" },
  sources: {
    request: "<request>.{uri,path,query_string,match_info,headers,body}()",
    "command-line": "env.args()",
  },
  sinks: [
    { kind: "command-injection", calls: "Command.new", requestsOnly: true },
    { kind: "command-injection", calls: "Command.new().arg().arg", afterCallWith: /"[-/]c"/i },
    { kind: "command-injection", calls: "Command.new().args", afterCallWith: SHELL_TEXT },
    {
      kind: "sql-injection",
      calls: "sql_query *.{query,query_as,execute,prepare,sql_query}",
      joinedTo: SQL_TEXT,
    },
    {
      kind: "path-traversal",
      calls: "fs.{read,read_to_string,write,open,create,remove_file,remove_dir_all}",
    },
    { kind: "ssrf", calls: "reqwest.get" },
    { kind: "open-redirect", calls: "Redirect.{to,temporary,permanent}" },
    { kind: "xss", calls: "Html" },
  ],
  sanitisers: [{ calls: "*.file_name", clears: ["path-traversal"] }],
};

export const CSHARP_RULES: Rules = {
  aliases: { "<request>": "Request HttpContext.Request", "": "System System.{IO,Diagnostics}" },
  sources: {
    request: "<request>.{Query,QueryString,Form,Headers,Cookies,Body,Params,Path}",
  },
  sinks: [
    {
      kind: "command-injection",
      calls: "Process.Start ProcessStartInfo *.Arguments=",
      slots: [0, 1],
    },
    {
      kind: "sql-injection",
      calls:
        "{Sql,MySql,Npgsql,Sqlite,OleDb}Command SqlDataAdapter *.{CommandText=,FromSqlRaw,ExecuteSqlRaw,Query,Execute}",
      joinedTo: SQL_TEXT,
    },
    {
      kind: "path-traversal",
      calls:
        "File.{ReadAllText,ReadAllBytes,OpenRead,Open,WriteAllText,WriteAllBytes,Delete} FileStream PhysicalFile",
    },
    {
      kind: "ssrf",
      calls: "WebRequest.Create *.{GetAsync,GetStringAsync,PostAsync,DownloadString}",
    },
    { kind: "open-redirect", calls: "Redirect Response.Redirect" },
    { kind: "xss", calls: "Html.Raw HtmlString Response.Write" },
    { kind: "unsafe-deserialisation", calls: "BinaryFormatter().Deserialize" },
  ],
  sanitisers: [
    { calls: "{int,long,Int32,Guid}.Parse Convert.ToInt32", clears: FLOW_KINDS },
    { calls: "Path.GetFileName", clears: ["path-traversal"] },
    { calls: "*.HtmlEncode", clears: ["xss"] },
  ],
};

export const C_RULES: Rules = {
  aliases: { "": "std" },
  sources: { "command-line": "getenv() fgets()" },
  sinks: [
    { kind: "command-injection", calls: "system popen" },
    {
      kind: "sql-injection",
      calls: "sqlite3_{exec,prepare,prepare_v2} mysql_query PQexec",
      slots: [1],
    },
  ],
  sanitisers: [{ calls: "atoi atol strtol strtoul stoi strlen", clears: FLOW_KINDS }],
};
