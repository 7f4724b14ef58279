"""What the usual recipes achieve, trained on the site labels of the `train` split."""

from pathlib import Path

from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline

from wellread_export import corpora, datasets
from wellread_export.corpora import Document

PAGES_PER_SITE = 200


def baseline_scores(folder: Path, documents: list[Document]) -> dict[str, dict[Document, float]]:
    known = corpora.cap_per_site(datasets.rated_pages(folder, "train"), PAGES_PER_SITE)
    known_texts, texts = ([datasets.article(document) for document in group] for group in (known, documents))
    labels = [document.label == "reliable" for document in known]
    tf_idf = make_pipeline(
        TfidfVectorizer(ngram_range=(1, 2), min_df=3, sublinear_tf=True),
        LogisticRegression(C=4, class_weight="balanced", solver="liblinear"),
    ).fit(known_texts, labels)
    length = LogisticRegression().fit([[len(text).bit_length()] for text in known_texts], labels)
    direction = float(length.coef_[0, 0])
    return {
        "TF-IDF": dict(zip(documents, tf_idf.decision_function(texts), strict=True)),
        "length": {document: direction * len(text) for document, text in zip(documents, texts, strict=True)},
    }
