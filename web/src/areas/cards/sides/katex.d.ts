/** The part of KaTeX that Swot uses. Debian's package has no declarations. */
declare module "katex" {
  export interface TreeNode {
    attributes?: Record<string, string>;
    children?: TreeNode[];
    toNode(): HTMLElement;
  }

  const katex: { __renderToDomTree(tex: string, options: object): TreeNode };
  export default katex;
}

/** Teaches KaTeX `\ce`, for chemistry. */
declare module "mhchem";
