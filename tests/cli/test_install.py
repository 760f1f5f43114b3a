"""`cmake --install`, into a folder with spaces in its name, and the program as it is installed."""
import configparser
import gzip
import os
import re
import subprocess
from unittest import mock
from xml.etree import ElementTree

from cli.harness import CommandTest


class InstallTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.prefix = self.folder / "installed"
        subprocess.run([os.environ["CMAKE"], "--install", os.environ["BUILD"], "--prefix", self.prefix], check=True,
                       stdout=subprocess.DEVNULL)

    def test_the_program_needs_nothing_but_itself(self):
        with mock.patch.dict(os.environ, TENDRIL=str(self.prefix / "bin/tendril")):
            self.run_tendril("new", "jellyfish", "-o", "a.tendril")
            self.run_tendril("export", "a.tendril", "--format", "gif", "-o", "a.gif", "--size", "40x30", "--fps", "2")
        self.assertEqual((self.folder / "a.gif").read_bytes()[:10], b"GIF89a\x28\0\x1e\0")

    def test_the_desktop_entry_names_what_is_installed(self):
        entries = configparser.ConfigParser(interpolation=None)
        entries.read(self.prefix / "share/applications/tendril.desktop", encoding="utf-8")
        entry = entries["Desktop Entry"]
        self.assertTrue((self.prefix / "bin" / entry["Exec"].split()[0]).is_file())
        self.assertTrue((self.prefix / f"share/icons/hicolor/scalable/apps/{entry['Icon']}.svg").is_file())
        kind = ElementTree.parse(self.prefix / "share/mime/packages/tendril.xml").find("{*}mime-type")
        self.assertIn(kind.get("type"), entry["MimeType"].split(";"))
        self.assertEqual(kind.find("{*}glob").get("pattern"), "*.tendril")
        manual = gzip.decompress((self.prefix / "share/man/man1/tendril.1.gz").read_bytes())
        self.assertTrue(manual.startswith(b".TH TENDRIL 1"))

    def test_every_link_in_the_installed_manual_leads_somewhere(self):
        pages = list((self.prefix / "share/doc/tendril").rglob("*.md"))
        self.assertGreater(len(pages), 10)
        for page in pages:
            for path, anchor in re.findall(r'(?:]\(|src=")(?!http)([^)#"]*)#?([^)"]*)', page.read_text("utf-8")):
                target = page.parent / path if path else page
                self.assertTrue(target.exists(), f"{page.name}: {path}")
                if anchor:
                    headings = re.findall(r"^#+ (.*)", target.read_text("utf-8").lower(), re.MULTILINE)
                    anchors = [re.sub(r"[^\w-]", "", heading.replace(" ", "-")) for heading in headings]
                    self.assertIn(anchor, anchors, page.name)
