"""Brings resources/translations up to date with the sources, and lists what is left to translate.

With --check it changes nothing, and fails unless every file is up to date and finished.
"""
import argparse
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[2]
LITERAL = r'((?:"(?:[^"\\]|\\.)*"\s*)+)'
MARKS = ["%n", "&"] + [f"%{number}" for number in range(1, 10)]


def sources():
    return sorted(path for folder in ("app", "model", "views") for path in (ROOT / folder).rglob("*")
                  if path.suffix in (".cpp", ".h"))


def model_texts():
    """Spells each say() as lupdate knows it. An alias would give it the context of its class, which say() lacks."""
    code = "\n".join(path.read_text("utf-8") for path in sources())
    lines = [f'QT_TRANSLATE_NOOP("Model", {text});' for text in re.findall(rf"\b(?:say|sayLater)\(\s*{LITERAL}", code)]
    lines += [f'QT_TRANSLATE_N_NOOP("Model", {many});'
              for _, many in re.findall(rf"\bsayCount\(\s*{LITERAL},\s*{LITERAL}", code)]
    return "\n".join(lines).encode()


def messages(path):
    return {(context.findtext("name"), message.findtext("source"), message.findtext("comment") or ""):
            message.find("translation")
            for context in ElementTree.parse(path).iter("context") for message in context.iter("message")}


def update(lupdate, path, listing):
    # English needs only the plural forms of tr(); sayCount() has its own.
    extra = ["-pluralonly"] if path.stem == "en" else [listing]
    run = subprocess.run([lupdate, "-silent", "-no-obsolete", "-locations", "none", "-disable-heuristic", "similartext",
                          "-I", ROOT, "-I", ROOT / "model", *sources(), *extra, "-ts", path],
                         check=True, stderr=subprocess.PIPE, text=True)
    # Such as a class without Q_OBJECT, whose texts would be looked for in another context.
    return run.stderr.splitlines()


def faults_in(translations):
    for (context, source, _), translation in translations.items():
        forms = [form.text or "" for form in translation.findall("numerusform") or [translation]]
        if translation.get("type") or not all(forms):
            yield f"unfinished: {context}: {source!r}"
        elif any(form.count(mark) != source.count(mark) for form in forms for mark in MARKS):
            yield f"its placeholders or its & differ: {context}: {source!r}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lupdate")
    parser.add_argument("table_texts", help="the program tendril_table_texts")
    parser.add_argument("--check", action="store_true")
    arguments = parser.parse_args()
    faults = []
    with tempfile.TemporaryDirectory() as folder:
        listing = Path(folder, "texts.cpp")
        listing.write_bytes(subprocess.check_output([arguments.table_texts]) + model_texts())
        for kept in sorted((ROOT / "resources" / "translations").glob("*.ts")):
            path = Path(shutil.copy(kept, folder)) if arguments.check else kept
            found = update(arguments.lupdate, path, listing)
            found += faults_in(messages(path))
            found += [f"unused: {context}: {source!r}"
                      for context, source, _ in sorted(messages(kept).keys() - messages(path).keys())]
            faults += [f"{kept.name}: {fault}" for fault in found]
    print("\n".join(faults) or "The translations are complete.")
    if faults and arguments.check:
        sys.exit("Run ./dev translations, and finish them in Qt Linguist.")


if __name__ == "__main__":
    main()
