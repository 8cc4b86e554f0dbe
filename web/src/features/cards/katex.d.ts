/** The part of KaTeX that Swot uses. Debian's package has no declarations. */
declare module "katex/katex.mjs" {
  export interface TreeNode {
    attributes?: Record<string, string>;
    children?: TreeNode[];
    toNode(): HTMLElement;
  }

  const katex: { __renderToDomTree(tex: string, options: object): TreeNode };
  export default katex;
}

declare module "katex/contrib/mhchem.mjs";
