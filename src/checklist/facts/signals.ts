import * as z from "zod";
import { ACCESS_CHECK } from "../../triage/sensitive-lines.js";
import type { CodeEdits } from "./edits.js";

/**
 * What a changed line is about, told by its words. A signal raises a question and points at a line; it is too
 * rough to be a finding.
 */
const SIGNALS = {
  auth: ACCESS_CHECK,
  input:
    /\b(?:req|request)\.(?:body|query|params?|args|form|files?|json|GET|POST|data|values|cookies|headers?|getParameter|getQueryParams|getParsedBody|input)\b|\bparams\[:|\$_(?:GET|POST|REQUEST|COOKIE|FILES)|\$request->(?:input|get|query)|\b(?:c|ctx)\.(?:Query|Param|PathParam|PostForm|(?:Should)?Bind\w*)\(|\br\.(?:FormValue|URL\.Query|Body)\b|@(?:RequestParam|RequestBody|PathVariable|Body|Query)\b|\[From(?:Body|Query|Form|Route)\]|\bsearchParams\.get\(/,
  data: /\b(?:SELECT .{1,120} FROM|INSERT INTO|UPDATE \S+ SET|DELETE FROM)\b|\b(?:WHERE|AND|OR) \S+ (?:I?LIKE|=|IN)\s|\b(?:db|conn|cursor|pool|tx|trx|knex|jdbcTemplate|DB|SQL)\.(?:[qQ]uery|[eE]xec|select|insert|update|delete|raw|Where|Find|Create|Save)\w*\(|\bprisma\.\$?\w+[.(`]|\.objects\.\w+\(|\bsession\.(?:query|exec|execute|add|commit)\(|[rR]epository\.(?:find|save|delete|update)\w*\(|\.(?:findOne|findMany|findById|insertOne|insertMany|updateOne|updateMany|deleteOne|deleteMany|find_by|SaveChanges\w*)\(/,
  network:
    /\bfetch\(|\b(?:axios|requests|httpx|http|https|httpClient|HttpClient|restTemplate)\.(?:[gG]et|[pP]ost|put|patch|delete|request|NewRequest|Send)\w*\(|\bURLSession\.|\burlopen\(|\b[cC]lient\.Do\(|\b(?:net|grpc)\.Dial|\breqwest::|\bcurl_exec\(|\bNet::HTTP\b/,
  concurrency:
    /\bPromise\.(?:all|allSettled|race|any)\(|^\s*go (?:func|[\w.]+)\(|\bsync\.[A-Z]|\b(?:R[Ww])?Mutex\b|\.R?[lL]ock\(\)|\bsynchronized\b|\block ?\(|\bDispatchQueue\b|\bthreading\.|\basyncio\.(?:gather|create_task)|\bthread::spawn|\bTask\.(?:Run|WhenAll)|\bnew (?:Thread|Worker)\(|\bInterlocked\./,
  transaction:
    /[.:$](?:transaction|withTransaction|Transaction|atomic|[bB]egin(?:Tx|Transaction|_transaction)\w*)(?:\(| do\b| \{)|\b(?:withTransaction|runInTransaction|inTransaction)\(|@Transactional\b|@transaction\.atomic|\b(?:db|DB|session|conn)\.[bB]egin\(|["'`](?:BEGIN|START TRANSACTION);?["'`]|\bnew TransactionScope\(/,
  branch: /^\s*(?:\} )?(?:if|else if|elif|elsif|unless|guard|case|catch|except|rescue|throw|raise)\b/,
  loop: /^\s*(?:for|foreach|while|loop)\b|\.(?:forEach|each)\b/,
  allocation:
    /\bnew (?:Map|Set|Array|RegExp|ArrayList|HashMap|List<|Dictionary<|byte\[)|\bmake\((?:\[\]|map)|\.(?:clone|to_vec|ToList|ToArray)\(\)|\b(?:structuredClone|deepcopy|malloc|regexp\.MustCompile)\(/,
  schema:
    /\b(?:CREATE|ALTER|DROP) (?:UNIQUE )?(?:TABLE|INDEX|TYPE)\b|\b(?:create_table|drop_table|add_column|remove_column|drop_column|alter_column|createTable|dropTable|addColumn|dropColumn)\b|\bmigrations\.(?:Add|Remove|Alter|Create|Delete)|\bSchema::/,
  backfill:
    /\bUPDATE \S+(?: \w+){0,2}(?: SET\b|\s*$)|\bINSERT INTO\b|\bDELETE FROM\b|\bRunPython\b|\bupdate_all\b|\bfind_each\b|\bALTER COLUMN \S+ (?:SET DATA )?TYPE\b/i,
  rollback:
    /\b(?:def (?:down|downgrade|change)|(?:function|async|void|func) [dD]own|exports\.down|const down|reverse_(?:sql|code))\b/,
  auditLog: /\baudit(?:_?(?:log|trail|event)|\.\w+\()/i,
  exposure:
    /\b(?:createCipheriv|createHmac|createSign|Cipher\.getInstance|aes\.NewCipher|Fernet|child_process|subprocess\.\w+|exec\.Command|ProcessBuilder|pickle\.loads?|ObjectInputStream|multer|UploadFile|MultipartFile)\b|Access-Control-Allow-Origin/,
  environment:
    /\bprocess\.env\.(?!NODE_ENV)[A-Z]|\bos\.(?:environ|getenv|Getenv)\b|\bENV(?:\[|\.fetch)|\bSystem\.getenv\(|\bGetEnvironmentVariable\(|\bsecrets\.(?!GITHUB_TOKEN)[A-Z]/,
} as const;

export type Signal = keyof typeof SIGNALS;
const SIGNAL_NAMES = Object.keys(SIGNALS) as Signal[];
const MOST_LINES = 3;

export const signalsSchema = z.partialRecord(
  z.enum(SIGNAL_NAMES),
  z.object({
    added: z.number(),
    removed: z.number(),
    lines: z.array(z.number()).describe("The first few added lines, or where the removed ones stood."),
  }),
);

/** SQL, a header's name and a workflow's secrets are written in strings. The rest count only as code. */
const READS_STRINGS: readonly Signal[] = [
  "data",
  "transaction",
  "schema",
  "backfill",
  "exposure",
  "environment",
];

export function findSignals(edits: CodeEdits): z.infer<typeof signalsSchema> {
  const signals: z.infer<typeof signalsSchema> = {};
  for (const side of ["added", "removed"] as const) {
    for (const { line, text, code, isImport } of edits[side]) {
      if (isImport) continue;
      for (const name of SIGNAL_NAMES) {
        if (!SIGNALS[name].test(READS_STRINGS.includes(name) ? text : code)) continue;
        const signal = signals[name] ?? { added: 0, removed: 0, lines: [] };
        signals[name] = signal;
        signal[side]++;
        const isWanted = side === "added" || signal.added === 0;
        if (isWanted && signal.lines.length < MOST_LINES && !signal.lines.includes(line))
          signal.lines.push(line);
      }
    }
  }
  return signals;
}
