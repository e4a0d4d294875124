// The build takes preact.js from Preact's WebJar.

export interface VNode {
  type: string;
}
export function h(tag: string, props: Record<string, unknown>, ...children: (VNode | string)[]): VNode;
export function render(tree: VNode[], parent: Element): void;
