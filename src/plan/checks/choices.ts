import { anyOf, topicWords } from "../sentences.js";
import type { Passage, Plan, Sentence } from "../types.js";

export const UNDECIDED = anyOf(
  "tbd|tbc|t\\.b\\.d|to be (?:decided|determined|chosen|confirmed|named|agreed)|undecided|needs clarification|\\?\\?\\?",
  "(?:not|n't)(?: yet)?(?: been)? (?:decided|chosen|picked|settled|agreed)|(?:haven't|hasn't|nobody has|no one has)(?: yet)?(?: been)? (?:decided|chosen|picked)",
  "(?:not sure|unsure|unclear) (?:which|whether|what|if)|(?:still|we) (?:need|have) to (?:decide|choose|pick)|(?:decide|choose|pick)(?: \\w+){0,2} later",
  "todo:? (?:decide|choose|pick)|no decision yet|decision pending",
);
const TOPIC = anyOf(
  "librar(?:y|ies)|lib|frameworks?|packages?|dependency|sdk|orm|architecture|architectural|approach|design|naming|names?|named|call(?:ed)? it",
  "database|datastore|data store|storage|queue|broker|provider|vendor|protocol|transport|backend|engine|platform|stack|microservices?|monolith",
);
const TECHNOLOGY = new Set(
  `redis memcached postgres postgresql mysql mariadb sqlite mongodb mongo dynamodb cassandra kafka rabbitmq sqs nats pubsub
  bullmq celery sidekiq rest graphql grpc websocket websockets sse polling webhooks react vue svelte angular express fastify koa
  hono django flask fastapi prisma drizzle typeorm sequelize knex sqlalchemy zod yup joi ajv valibot axios fetch got ky jest vitest
  mocha playwright cypress webpack vite esbuild rollup redux zustand mobx moment dayjs luxon date-fns lodash ramda winston pino
  jwt oauth sessions auth0 clerk stripe paypal braintree s3 gcs elasticsearch opensearch algolia meilisearch requests httpx
  sendgrid mailgun ses postmark bcrypt argon2 terraform pulumi monolith microservice microservices`.split(
    /\s+/,
  ),
);
const OPTION = "(`[^`]+`|[\\w@][\\w@./+#-]*)";
const OPTIONS = new RegExp(
  `${OPTION},? (?:or|vs\\.?|versus) (?:(?:an?|the|use|with|in|on|via) )*${OPTION}|between ${OPTION} and ${OPTION}`,
  "i",
);
const DECIDES = anyOf(
  "decided|decision|chose|chosen|picked|selected|settled on|agreed|going with|go with|resolved|answer",
  "we(?:'ll| will)? use|will use|uses|use",
);

/** The two alternatives of "X or Y", as written. */
export function optionsOf({ text, prose }: Sentence): string[] {
  if (!/ (?:or|vs\.?|versus|between) /i.test(prose)) return [];
  const [, ...options] = OPTIONS.exec(text) ?? [];
  return options.flatMap((option) => option?.replace(/\.$/, "") ?? []);
}

const bare = (option: string) => option.replaceAll("`", "").toLowerCase();

export function areTechnologies(options: readonly string[]): boolean {
  return options.length === 2 && options.every((option) => TECHNOLOGY.has(bare(option)));
}

/** Whether a sentence is about architecture, a library or a name, rather than a value such as a timeout. */
export function isDesignChoice(sentence: Sentence): boolean {
  const options = optionsOf(sentence);
  const areProperNames = options.length === 2 && options.every((option) => /^[A-Z][a-z]+/.test(option));
  return (
    options.some((option) => TECHNOLOGY.has(bare(option))) || areProperNames || TOPIC.test(sentence.prose)
  );
}

export function topicOf(prose: string): string | null {
  return TOPIC.exec(prose)?.[0] ?? null;
}

/** The choices that a plan and its linked documents write down. */
export class Decisions {
  private readonly byWord = new Map<string, { words: Set<string>; sentence: Sentence }[]>();

  constructor(plan: Plan, linked: readonly Plan[]) {
    for (const document of [plan, ...linked]) {
      for (const passage of document.passages) this.read(passage, document.taskOf.has(passage));
    }
  }

  private read({ kind, zone, sentences, parent }: Passage, inTask: boolean): void {
    if (kind === "code" || kind === "heading" || zone === "later") return;
    for (const sentence of sentences) {
      const { prose, text } = sentence;
      const stated =
        zone === "decisions" ||
        (DECIDES.test(prose) && !(inTask && !/decid|decision|chose\b|\bwe\b/i.test(prose)));
      const isOpen = UNDECIDED.test(prose) || prose.endsWith("?") || areTechnologies(optionsOf(sentence));
      if (!stated || isOpen) continue;
      const words = new Set(topicWords(`${text} ${zone === "decisions" ? parent?.text.slice(0, 100) : ""}`));
      for (const word of words) {
        const known = this.byWord.get(word) ?? [];
        if (known.length < 50) this.byWord.set(word, [...known, { words, sentence }]);
      }
    }
  }

  /** A decision settles a question when it names one of the options, or with none, shares its subject. */
  settles(question: Sentence): boolean {
    const others = (word: string) =>
      (this.byWord.get(word) ?? []).filter(({ sentence }) => sentence !== question);
    const options = optionsOf(question)
      .map((option) => topicWords(option))
      .filter((words) => words.length > 0);
    if (options.length > 0)
      return options.some(([first = "", ...rest]) =>
        others(first).some(({ words }) => rest.every((word) => words.has(word))),
      );
    const subject = [...new Set(topicWords(question.prose))];
    const topic = topicWords(topicOf(question.prose) ?? "");
    return subject.some((word) =>
      others(word).some(({ words }) => {
        const shared = subject.filter((each) => words.has(each)).length;
        return (
          shared >= Math.min(3, Math.max(2, subject.length - 1)) || topic.some((each) => words.has(each))
        );
      }),
    );
  }
}
