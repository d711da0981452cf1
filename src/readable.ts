/** A read that may be started early. Its result, or its failure, goes to whoever takes it, and is not kept. */
export function readable<Result>(read: () => Promise<Result>) {
  const started: Promise<Result>[] = [];
  return {
    start() {
      const result = read();
      result.catch(() => {});
      started.push(result);
    },
    take: () => started.pop() ?? read(),
  };
}
