"""A student on /your_data, asking as the browser does."""

import base64
import secrets
from pathlib import Path

import numpy as np

from tests.server import asking

INPUTS = Path(__file__).parent / "inputs"
READING = {
    **dict.fromkeys(("encoding", "separator", "decimal", "headerLine", "sheet", "dashes")),
    "columnDecimals": [],
    "mergeSpellings": True,
}
SPLIT = {
    "label": None,
    "without": [],
    "predictors": None,
    "codes": [],
    "share": 0.25,
    "seed": 0,
    "fill": False,
}
TUNING = {"standardise": True, "kernel": "rbf", "folds": 5, "weighted": False, "wider": [0, 0, 0, 0]}


def frauds():
    """One row in twenty is a fraud, and the two classes overlap."""
    X = np.random.default_rng(0).normal(size=(400, 2))
    X[::20] += 1.3
    rows = (f"{a:.2f},{b:.2f},{'fine' if k % 20 else 'fraud'}" for k, (a, b) in enumerate(X))
    return "\n".join(["a,b,class", *rows]).encode()


def messages(rows=120, seed=0, rare=40, **more):
    """Spam and ham, told apart by a few words among many. `more` are other columns, by row number."""
    rng = np.random.default_rng(seed)
    own = {
        "ham": ["reunião", "amanhã", "almoço", "aula", "mãe", "prova"],
        "spam": ["grátis", "prêmio", "promoção", "clique", "ganhe", "oferta"],
    }
    shared = ["você", "hoje", "para", "agora", "com", "uma"]
    others = ["".join(rng.choice([*"bcdfglmnprstv"], 6)) for _ in range(rare)]
    lines = [",".join([*more, "mensagem", "tipo"])]
    for k in range(rows):
        kind = ("ham", "spam")[k % 2]
        words = [pool[j] for pool in (own[kind], shared, others) for j in rng.integers(len(pool), size=3)]
        text = " ".join(rng.permutation(words)).capitalize().replace(" ", ", ", 1)
        lines.append(",".join([*(str(cell(k)) for cell in more.values()), f'"{text}!"', kind]))
    return "\n".join(lines).encode()


def loans():
    """Forty rows that a line separates with room to spare, so that many cells of the grid tie."""
    rng = np.random.default_rng(1)
    kinds = [(2500, 28, "negado"), (7000, 45, "aprovado")] * 20
    rows = (
        f"{2023001 + k};{rng.normal(income, 600):.0f};{rng.normal(age, 5):.0f};{name}"
        for k, (income, age, name) in enumerate(kinds)
    )
    return "\n".join(["matrícula;renda;idade;situacao", *rows]).encode()


def built_in(name):
    return {"name": name, "file": None, "points": []}


def send(data, ask):
    """Waits for room, and then sends."""
    ticket = secrets.token_hex()
    while ask("data.admit", ticket=ticket, size=len(data))["ahead"] is not None:
        pass
    return ask(f"data.put?ticket={ticket}", data=base64.b64encode(data).decode())


def upload(file, ask=asking.ask, **reading):
    """Bytes, or the name of one of the inputs."""
    data, name = (file, "table") if isinstance(file, bytes) else ((INPUTS / file).read_bytes(), file)
    return send(data, ask) | {"name": name, "reading": READING | reading}


class Student:
    """`choices` change the usual reading, split and tuning. A step gives its result, or else its fault."""

    def __init__(self, table, ask=asking.ask, who="", **choices):
        reading, self.split, self.tuning = (
            {name: choices.get(name, value) for name, value in usual.items()}
            for usual in (READING, SPLIT, TUNING)
        )
        self._ask, self.who, self.places = ask, who, []
        own = isinstance(table, bytes) or "." in table
        self.source = built_in("upload" if own else table) | {
            "file": upload(table, ask, **reading) if own else None
        }

    def step(self, name, **more):
        fields = {"who": self.who, "source": self.source}
        if name not in {"outline", "plot"}:
            fields["split"] = self.split
        if name not in {"outline", "plot", "split", "picture", "sketch"}:
            fields["tuning"] = self.tuning
        if (
            name not in {"outline", "plot", "split", "picture", "sketch", "grid", "search"}
            and "cell" not in more
        ):
            fields["cell"] = self.step("search")["best"]
        while not ((turn := self._ask(f"data.{name}", **fields, **more))["result"] or turn["fault"]):
            self.places.append(turn["ahead"])
        return turn["result"] or turn["fault"]

    def validation(self):
        found = self.step("search")
        return found["scores"][found["best"][0]][found["best"][1]]

    def program(self, what, lang="en", **more):
        return self.step("download", what=what, lang=lang, **{"machine": None, "second": None} | more)["text"]
