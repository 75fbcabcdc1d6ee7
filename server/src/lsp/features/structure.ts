import { SymbolKind, type DocumentSymbol, type SelectionRange, type ServerCapabilities } from 'vscode-languageserver';
import type { Block } from '../../document/block';
import type { Document } from '../../document/document';
import { cursorAt } from '../../editor/cursor';
import { enclosingSpans, foldsOf, headlineOf, isLong, outlineOf, type OutlineItem } from '../../editor/structure';
import type { Session } from '../session';

const KINDS = { sentence: SymbolKind.Namespace, event: SymbolKind.Event, entity: SymbolKind.Object };

export function serveStructure(session: Session): ServerCapabilities {
  const { connection } = session;
  connection.onDocumentSymbol(
    session.forFile(({ document, uri }) => {
      const { nestedSymbols } = session.supports;
      const itemOf = isLong(document) || !nestedSymbols ? headlineOf : outlineOf;
      const symbols = document.blocks.flatMap((block) => {
        const item = itemOf(block);
        return item ? [toSymbol(document, block, item)] : [];
      });
      return nestedSymbols
        ? symbols
        : symbols.map(({ name, kind, range }) => ({ name, kind, location: { uri, range } }));
    }),
  );

  connection.onFoldingRanges(
    session.forFile(({ document }) => {
      const blocks = document.blocks.slice(0, session.capabilities.textDocument?.foldingRange?.rangeLimit);
      return blocks.flatMap((block) =>
        (isLong(document) ? [headlineOf(block)?.span ?? []].flat() : foldsOf(block))
          .map((span) => document.rangeOf(block, span))
          .filter(({ start, end }) => end.line > start.line)
          .map(({ start, end }) => ({ startLine: start.line, endLine: end.line })),
      );
    }),
  );

  connection.onSelectionRanges(
    session.forFile((file, { positions }) =>
      positions.map((position) => {
        const here = { start: position, end: position };
        const cursor = cursorAt(file, here);
        const ranges = enclosingSpans(cursor).map((span) => file.document.rangeOf(cursor.block, span));
        return (
          ranges.reduceRight<SelectionRange | undefined>((parent, range) => ({ range, parent }), undefined) ?? {
            range: here,
          }
        );
      }),
    ),
  );

  return { documentSymbolProvider: true, foldingRangeProvider: true, selectionRangeProvider: true };
}

function toSymbol(
  document: Document,
  block: Block,
  { name, detail, kind, span, focus, children }: OutlineItem,
): DocumentSymbol {
  return {
    name,
    detail,
    kind: KINDS[kind],
    range: document.rangeOf(block, span),
    selectionRange: document.rangeOf(block, focus),
    children: children.map((child) => toSymbol(document, block, child)),
  };
}
