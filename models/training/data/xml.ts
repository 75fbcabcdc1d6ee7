import { readFileSync } from 'node:fs';
import { XMLParser } from 'fast-xml-parser';

/** An XML element: every child is in a list, attributes are under `$`, and its text is under `_`. */
export type Element = { [child: string]: Element[] | undefined } & { $?: Record<string, string>; _?: string };

const parser = new XMLParser({
  ignoreAttributes: false,
  attributeNamePrefix: '',
  attributesGroupName: '$',
  textNodeName: '_',
  alwaysCreateTextNode: true,
  parseTagValue: false,
  isArray: (_name, _path, _isLeaf, isAttribute) => !isAttribute,
});

export function readXml(path: string): Element {
  return parser.parse(readFileSync(path)) as Element;
}

/** The elements at a path such as `roles/role`. */
export function select(element: Element, path: string): Element[] {
  return path.split('/').reduce((found, name) => found.flatMap((parent) => parent[name] ?? []), [element]);
}
