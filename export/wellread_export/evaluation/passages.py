"""`wellread-export evaluate-passages`: how well M-BERT alone finds misleading passages, in each language."""

from pathlib import Path

from sklearn.metrics import roc_auc_score

from wellread.pipeline import Checker
from wellread.signals.text import MISLEADING, chance_of
from wellread_export.evaluation.tables import Row
from wellread_export.labels.passages import real_passages


def evaluate_passages(checker: Checker, folder: Path, split: str) -> list[Row]:
    passages = [passage for passage in real_passages(folder, split) if passage.label != "nothing"]
    rows: list[Row] = []
    for language in sorted({passage.language for passage in passages}):
        group = [passage for passage in passages if passage.language == language]
        labels = [passage.label in MISLEADING for passage in group]
        doubts = chance_of(checker.text_model.encoder.classify([passage.text for passage in group]), *MISLEADING)
        auc = float(roc_auc_score(labels, doubts)) if len(set(labels)) == 2 else None
        rows.append({"language": language, "passages": len(group), "misleading": sum(labels), "ROC AUC": auc})
    return rows
