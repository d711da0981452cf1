/** The error that `action` throws, as `CODE: cause remedy`. */
export function errorOf(action) {
  try {
    action();
  } catch (error) {
    return `${error.code}: ${error.message} ${error.remedy}`;
  }
  throw new Error("Expected an error, and there was none.");
}
