"""The files of R, SPSS, Stata, SAS and MATLAB, which are refused with the line that saves them as CSV."""

import re
from dataclasses import dataclass
from pathlib import PurePath

from svm_core.tables.notes import TableError


@dataclass(frozen=True)
class Format:
    """R compresses its files, so there the name has to tell."""

    kind: str
    suffixes: tuple[str, ...]
    opening: bytes
    program: str
    command: str


def _in_r(table: str) -> str:
    return f'write.csv({table}, "table.csv", row.names = FALSE)'


FORMATS = (
    Format("R (.rda)", (".rda", ".rdata"), rb"RD[XAB][23]\r?\n", "R", _in_r("get(load(file.choose())[1])")),
    Format(
        "R (.rds)",
        (".rds",),
        rb"X\n\0\0\0[\x02\x03]|A\r?\n[23]\r?\n\d{6}",
        "R",
        _in_r("readRDS(file.choose())"),
    ),
    Format(
        "SPSS (.sav)",
        (".sav", ".zsav"),
        rb"\$FL[23]",
        "R",
        _in_r("foreign::read.spss(file.choose(), to.data.frame = TRUE)"),
    ),
    Format(
        "Stata (.dta)",
        (".dta",),
        rb"<stata_dta>|[\x66-\x73][\x01\x02]\x01\0",
        "R",
        _in_r("haven::as_factor(haven::read_dta(file.choose()))"),
    ),
    Format(
        "SAS (.sas7bdat)",
        (".sas7bdat",),
        rb"\0{12}\xc2\xea\x81\x60",
        "R",
        _in_r("haven::read_sas(file.choose())"),
    ),
    Format(
        "MATLAB (.mat)",
        (".mat",),
        rb"MATLAB \d\.\d MAT-file|# Created by Octave",
        "MATLAB",
        "writetable(struct2table(load('data.mat')), 'table.csv')",
    ),
)
PLAIN_NAME = re.compile(r"[\w .-]{1,80}")
# gzip, bzip2 and xz.
COMPRESSED = (b"\x1f\x8b", b"BZh", b"\xfd7zXZ")


def refuse_statistical(data: bytes, name: str) -> None:
    """Text under such a name, as many a .dta is, is read as any other."""
    binary = data.startswith(COMPRESSED) or b"\0\0\0" in data[:1024]
    suffix = PurePath(name).suffix.lower()
    opened = [one for one in FORMATS if re.match(one.opening, data)]
    for one in opened or [one for one in FORMATS if binary and suffix in one.suffixes]:
        # The line is to be run, so only a plain name goes into it.
        command = one.command.replace("data.mat", name) if PLAIN_NAME.fullmatch(name) else one.command
        raise TableError("statistical", kind=one.kind, program=one.program, command=command)
