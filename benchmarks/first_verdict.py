"""Times snapshot to first verdict, warm, beside trafilatura + PyTorch fp32 M-BERT on 512 tokens.

Usage: python benchmarks/first_verdict.py CORPORA. Needs `wellread setup` and the `export` extra.
"""

import argparse
import random
import statistics
import time
from collections.abc import Callable
from pathlib import Path

import torch
import trafilatura
from transformers import AutoTokenizer, BertForSequenceClassification

from wellread.models import base
from wellread.page.snapshot import Snapshot
from wellread.pipeline import Checker, Options
from wellread_export import corpora

FILES = ["pages/modern-en", "pages/clinics-2022", "pages/vaccines-2015", "pages/sondhi"]
PAGES_PER_FILE = 15
TARGET = 5.0


def stock_pipeline() -> Callable[[str], object]:
    folder = base.download()
    tokenizer = AutoTokenizer.from_pretrained(folder)  # type: ignore[no-untyped-call]
    model = BertForSequenceClassification.from_pretrained(folder).eval()

    @torch.inference_mode()
    def rate(html: str) -> object:
        text = trafilatura.extract(html, fast=True, include_comments=False) or ""
        return model(**tokenizer(text, truncation=True, max_length=512, return_tensors="pt")).logits

    return rate


def milliseconds(rate: Callable[[str], object], html: str) -> float:
    time.sleep(0.05)  # Lets the other pipeline's threads stop spinning.
    start = time.perf_counter()
    rate(html)
    return 1000 * (time.perf_counter() - start)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path)
    folder = parser.parse_args().corpora
    checker = Checker("cpu")

    def first_verdict(html: str) -> float | None:
        return checker.check(Snapshot.of(html), Options(verdict_only=True)).score

    pipelines: dict[str, Callable[[str], object]] = {
        "Wellread, first verdict": first_verdict,
        "Wellread, final verdict": lambda html: checker.check(Snapshot.of(html), Options()),
        "trafilatura + PyTorch fp32": stock_pipeline(),
    }
    pages = []
    for file in FILES:
        # Only pages that get rated: one that stops at the gate would flatter us. This also warms the model.
        rated = [doc.row["html"] for doc in corpora.read(folder, [file], "test") if first_verdict(doc.row["html"])]
        pages += random.Random(0).sample(rated, min(PAGES_PER_FILE, len(rated)))
    pipelines["trafilatura + PyTorch fp32"](pages[0])
    rounds = [[milliseconds(rate, html) for rate in pipelines.values()] for html in pages for _ in range(2)]

    print(f"{len(pages)} health pages, each timed twice, in turn\n\n| Pipeline | Median ms | 90th percentile |")
    print("| --- | --- | --- |")
    for name, times in zip(pipelines, zip(*rounds, strict=True), strict=True):
        print(f"| {name} | {statistics.median(times):.0f} | {statistics.quantiles(times, n=10)[-1]:.0f} |")
    ratio = statistics.median(stock / first for first, _, stock in rounds)
    print(f"\nFirst verdict: {ratio:.1f} times as fast (median of the paired ratios; target {TARGET:.0f})")


if __name__ == "__main__":
    main()
