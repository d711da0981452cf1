const REPORT_FILE =
  /^(review\.(json|sarif|rdjson|html)|review-(manifest\.json|plan\.md|checklist\.md)|review-(summary-|pr\d+-)?[\da-f-]+\.md|review-(summary-)?(staged|uncommitted|diff|local)\.md|PLAN-REVIEW\.md)$/;
const REPORT_FOLDER = /(^|\/)(\.ai|review-output|reviews)\//;

/** Whether diffrule wrote this file. Both name and place must fit, so that no source file can pass for one. */
export function isOwnOutput(path: string, outputFolder: string | null): boolean {
  const name = path.slice(path.lastIndexOf("/") + 1);
  const inOutputFolder = outputFolder !== null && path === `${outputFolder}/${name}`.replace(/^\.\//, "");
  return REPORT_FILE.test(name) && (inOutputFolder || REPORT_FOLDER.test(path));
}
