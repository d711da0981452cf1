framework: php-sql
language: php
documentation: https://www.php.net/manual/en/refs.database.php
types:
  pdo-variable: { variable: [$pdo, $dbh, pdo], is: PDO }
  mysqli-variable: { variable: [$mysqli, mysqli], is: mysqli }
  mysqli-connect: { name: [mysqli_connect, mysqli_init], is: mysqli }
sinks:
  pdo: { name: "PDO.{query,exec,prepare}", kind: sql }
  mysqli: { name: "mysqli.{query,real_query,multi_query,execute_query,prepare}", kind: sql }
  mysqli-function:
    name: "mysqli_{query,real_query,multi_query,execute_query,prepare}"
    kind: sql
    argument: 1
  mysql: { name: [mysql_query, mysql_unbuffered_query, mssql_query], kind: sql }
  postgres: { name: [pg_query, pg_send_query, pg_prepare], kind: sql, argument: last }
  postgres-with-values: { name: [pg_query_params, pg_send_query_params], kind: sql, argument: -2 }
  sqlite: { name: "SQLite3.{query,querySingle,exec,prepare}", kind: sql }
  other-drivers:
    name: [sqlsrv_query, sqlsrv_prepare, oci_parse, odbc_exec, odbc_prepare, db2_exec]
    kind: sql
    argument: 1
  any-query:
    name: "*.{query*,exec*,prepare,perform,select*,fetch*,get_*,getAll,getRow,getOne,run,raw*,statement,update,delete,insert,sql*}"
    kind: sql
    text: '(?is)\b(select\s.+\sfrom|insert\s+into|update\s.+\sset|delete\s+from|order\s+by|where|(drop|create|alter)\s+table)\s'
  any-clause:
    name: "*.{where,andWhere,orWhere,having,andHaving}"
    kind: sql
    # `options->size` names a JSON column's key, which a builder quotes.
    text: '(?i)[=<]|(^|[^-])>|\s(i?like|in)\b'
sanitizers:
  quote: { name: ["PDO.quote", "*.{quote,quoteIdentifier,qstr}", "pg_escape_{literal,identifier}"], for: sql }
  escape:
    name:
      [
        "{mysql,mysqli}_{real_,}escape_string",
        "*.{real_escape_string,escape_string,escapeString}",
        pg_escape_string,
        addslashes,
      ]
    for: quoted-sql
  rows:
    name:
      [
        "{PDO,mysqli,SQLite3}.**.{query*,exec*,prepare,fetch*}",
        "{mysqli,mysql,pg,sqlsrv}_{query*,prepare,execute*,fetch*}",
      ]
  any-rows: { name: "*.{fetch*,prepare}" }
