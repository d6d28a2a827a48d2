"""Writes the tables that pdfplumber or PyMuPDF finds in a folder of PDFs, as predictions for eSciBench's protocol.

    python scripts/pdf-tables.py pdfplumber|pymupdf|pymupdf-merged FOLDER OUT

The first two keep to the settings and the rules of eSciBench's own runs, so that the scores can be compared.
"""
import json
import sys
from pathlib import Path


def cells_of(table):
    """The cells, with spans worked out from their boxes. Both libraries have None where a merged cell covers a place."""
    lefts, tops = ({box[edge] for box in table.cells} for edge in (0, 1))
    return [
        {
            "row": row,
            "column": column,
            "rowSpan": max(1, sum(box[1] <= top < box[3] for top in tops)),
            "columnSpan": max(1, sum(box[0] <= left < box[2] for left in lefts)),
            "text": text or "",
        }
        for row, (boxes, texts) in enumerate(zip(table.rows, table.extract()))
        for column, (box, text) in enumerate(zip(boxes.cells, texts))
        if box
    ]


def with_pdfplumber(path):
    import pdfplumber

    with pdfplumber.open(path) as pdf:
        found = [table for page in pdf.pages for table in page.find_tables({"intersection_tolerance": 5})]
        return [cells_of(table) for table in found if len(table.rows) > 1]


def with_pymupdf(path, merged=False):
    import pymupdf

    tables = []
    with pymupdf.open(path) as pdf:
        for page in pdf:
            for table in page.find_tables():
                # eSciBench's run fails at a covered place, and then counts none of the document's tables.
                if not merged and any(None in row for row in table.extract()):
                    return []
                tables.append(cells_of(table))
    return [cells for cells in tables if any(cell["text"].strip() for cell in cells)]


TOOLS = {
    "pdfplumber": with_pdfplumber,
    "pymupdf": with_pymupdf,
    "pymupdf-merged": lambda path: with_pymupdf(path, merged=True),
}

if len(sys.argv) != 4 or sys.argv[1] not in TOOLS:
    sys.exit(__doc__)
tool, folder, out = TOOLS[sys.argv[1]], Path(sys.argv[2]), Path(sys.argv[3])
if out.exists():
    sys.exit(f"{out} is there already. Name a new folder.")
out.mkdir(parents=True)
for path in sorted(folder.glob("*.pdf")):
    (out / f"{path.stem}.json").write_text(json.dumps({"table_cells": tool(path)}))
