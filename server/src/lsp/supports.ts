import type { ClientCapabilities, MarkupContent, MarkupKind } from 'vscode-languageserver';
import { withoutMarkup } from '../editor/markdown';

/** What the client can show. One that says nothing at all about a feature is given all of it. */
export interface Supports {
  readonly relatedPlaces: boolean;
  readonly linksToManual: boolean;
  readonly nestedSymbols: boolean;
  readonly labelDetails: boolean;
  readonly prepareRename: boolean;
  readonly hoverFormat: MarkupKind;
  readonly documentationFormat: MarkupKind;
}

export function supportsOf({ textDocument = {} }: ClientCapabilities): Supports {
  const { publishDiagnostics, documentSymbol, completion, rename, hover } = textDocument;
  const formatOf = (feature: object | undefined, formats: MarkupKind[] | undefined): MarkupKind =>
    feature ? (formats?.[0] ?? 'plaintext') : 'markdown';
  return {
    relatedPlaces: !publishDiagnostics || !!publishDiagnostics.relatedInformation,
    linksToManual: !publishDiagnostics || !!publishDiagnostics.codeDescriptionSupport,
    nestedSymbols: !documentSymbol || !!documentSymbol.hierarchicalDocumentSymbolSupport,
    labelDetails: !completion || !!completion.completionItem?.labelDetailsSupport,
    prepareRename: !rename || !!rename.prepareSupport,
    hoverFormat: formatOf(hover, hover?.contentFormat),
    documentationFormat: formatOf(completion, completion?.completionItem?.documentationFormat),
  };
}

export function toMarkup(markdown: string, kind: MarkupKind): MarkupContent {
  return { kind, value: kind === 'markdown' ? markdown : withoutMarkup(markdown) };
}
