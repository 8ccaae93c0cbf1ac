import js from "@eslint/js";
import globals from "globals";

// Names and records must stay text.
const MARKUP = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property }));

const SECRETS = {
  selector:
    "CallExpression > MemberExpression.callee[object.name!='gate'][object.property.name!='gate'] > " +
    "Identifier.property[name=/^(view|viewText|events|legalMoves|aim|checkMove|reason|reasonText|history|position|record|save|resample|beforeMove|updateFor)$/]",
  message: "A screen learns of the cards only through table/gate.js.",
};

export default [
  { ignores: ["target/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  { files: ["bindings/js/**"], languageOptions: { globals: globals["shared-node-browser"] } },
  {
    files: ["examples/web/**"],
    languageOptions: { globals: globals.browser },
    rules: { "no-restricted-properties": ["error", ...MARKUP], "no-restricted-globals": ["error", "localStorage"] },
  },
  { files: ["examples/web/base/storage.js"], rules: { "no-restricted-globals": "off" } },
  {
    files: ["examples/web/{home,table,ui}/**"],
    ignores: ["examples/web/table/gate.js"],
    rules: { "no-restricted-syntax": ["error", SECRETS] },
  },
  { files: ["tools/docs/**"], languageOptions: { globals: globals.browser } },
  { files: ["benches/**"], languageOptions: { globals: globals.node } },
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
