import { isCredential, looksRandom, looksSecret, namesAPassword, SECRET_NAME } from "./credentials.js";
import { BY_PLACE, type LineSecret, MAY_BE_SHIPPED } from "./secret.js";

/** `postgres://app:…@db`, Oracle's `jdbc:oracle:thin:app/…@db` and Go's `app:…@tcp(db)`. */
const ADDRESS_FORMS = [
  /:\/\/[^\s:/@"'`]{0,100}:([^\s@/"'`]{6,200})@([\w.-]{1,200})/g,
  /jdbc:oracle:\w{1,8}:\w{1,100}\/([^\s@"'`]{6,200})@\/{0,2}([\w.-]{0,200})/g,
  /\w:([^\s:@"'`]{6,200})@tcp\(([\w.-]{0,200})/g,
];
const LOCAL_HOST = /^(localhost|127\.|0\.0\.0\.0|\(local(db)?\)|\.(\\|$))/i;

const KEY = /password|pwd|accountkey|(?:shared)?accesskey/.source;
/** A value in ODBC's braces, or in quotes that the surrounding string or attribute may have escaped. */
const ENCLOSED =
  /\{(?<braced>[^}]{8,256})\}|(?:\\?["']|""|&quot;)(?<quoted>[^\s"'\\]{8,256}?)(?:\\?["']|&quot;)/.source;
const setting = (before: string, key: string, bare: string) =>
  new RegExp(`${before}(?<key>${key}) ?= ?(?:${ENCLOSED}|(?<bare>${bare}))`, "gi");

/** ADO.NET, ODBC and SQL Server's JDBC: `Server=db;Password=…;`. Code has no such setting straight after a quote. */
const AFTER_SEMICOLON = setting(/(?:; ?|["'`>])/.source, KEY, /[^\s;"'`<\\]{8,256}(?=[;"'`<\\]|\s*$)/.source);
/** JDBC and other addresses: `?user=app&password=…`. */
const IN_QUERY = setting(
  /(?:[?&]|&amp;)/.source,
  `[\\w-]{0,30}(?:${SECRET_NAME})`,
  /[^\s&#;"'`<\\]{8,256}/.source,
);
/** libpq and command lines: `host=db password=…`. Arguments in code have commas between them. */
const AFTER_SPACE = setting(
  /(?:[^\s,(] |["'`])(?:--|ssl)?/.source,
  "password",
  /[^\s,;"'`<\\]{8,256}(?=[\s"'`<\\]|$)/.source,
);

const HOST_SETTING =
  /\b(?:server|data source|host(?:addr|name)?|addr(?:ess)?|endpoint) ?= ?(?:tcp:)?([^\s;,"'`]{0,200})/i;
const OTHER_SETTING =
  /(?:^|[\s;"'`>-])(?:server|data source|host(?:addr|name)?|database|dbname|initial catalog|user(?: id|name)?|uid|driver|dsn|accountname|endpoint)=|["'`](?:server|data source|driver) = |jdbc:/i;
const ADDRESS_HOST = /:\/\/(?:[^\s/@]{0,300}@)?([\w.-]{0,200})/;
/** One line of a string that is joined from several: `"Password=…;" +`. */
const LONE_SETTING = new RegExp(`["'\`];?(?:${KEY})=[^\\s;]{8,256};`, "i");
/** How far from a password the rest of its string is looked for. */
const REACH = 400;

function found(value: string, kind: string, host = "", doubt = BY_PLACE): LineSecret {
  return { value, kind, use: LOCAL_HOST.test(host) ? "mask" : "outside-samples", doubt };
}

/** `{…}` holds a password for ODBC, but a variable in an interpolated string. */
function passwordOf({ braced, quoted, bare }: Record<string, string | undefined>): string {
  const isVariable = braced !== undefined && /^[\w.:-]+$/.test(braced) && !looksRandom(braced);
  return isVariable ? "" : (braced ?? quoted ?? bare ?? "");
}

function settingsIn(line: string, form: RegExp) {
  return [...line.matchAll(form)].map(({ index, groups = {} }) => ({
    key: groups.key ?? "",
    value: passwordOf(groups),
    before: line.slice(Math.max(0, index - REACH), index),
    around: line.slice(Math.max(0, index - REACH), index + REACH),
  }));
}

/** Passwords in addresses and connection strings. One for the developer's own machine is only masked. */
export function findInConnectionStrings(line: string): LineSecret[] {
  const inAddresses = ADDRESS_FORMS.flatMap((form) => [...line.matchAll(form)])
    .filter(([, value = ""]) => looksSecret(value))
    .map(([, value = "", host]) => found(value, "an address with a password", host));
  const inQueries = settingsIn(line, IN_QUERY).flatMap(({ key, value, before }) => {
    const address = /[^\s"'`]*$/.exec(before)?.[0] ?? "";
    // A link's `token` often opens only what the link is meant to share, such as a badge.
    const isSecret = /:\/\/|jdbc:/.test(address) && !/^token$/i.test(key) && isCredential(key, value);
    const doubt = namesAPassword(key) ? BY_PLACE : MAY_BE_SHIPPED;
    return isSecret ? found(value, "an address with a password", ADDRESS_HOST.exec(address)?.[1], doubt) : [];
  });
  const inSettings = [...settingsIn(line, AFTER_SEMICOLON), ...settingsIn(line, AFTER_SPACE)]
    .filter(
      ({ value, around }) => looksSecret(value) && (OTHER_SETTING.test(around) || LONE_SETTING.test(around)),
    )
    .map(({ value, around }) => {
      const host = (HOST_SETTING.exec(around) ?? ADDRESS_HOST.exec(around))?.[1];
      return found(value, "a connection string with a password", host);
    });
  return [...inAddresses, ...inQueries, ...inSettings];
}
