export const EXIT = { passed: 0, gateFailed: 1, error: 2 } as const;
export type ExitCode = (typeof EXIT)[keyof typeof EXIT];
