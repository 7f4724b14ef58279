"""The pretrained M-BERT that our trained changes apply to."""

from pathlib import Path

from wellread.errors import ModelError

REPOSITORY = "google-bert/bert-base-multilingual-cased"
REVISION = "3f076fdb1ab68d5b2880cb87a0886f315b8146f8"
WEIGHTS, TOKENIZER = "model.safetensors", "tokenizer.json"


def download() -> Path:
    """The base model's folder in the Hugging Face cache. An interrupted download is picked up by the next call."""
    from huggingface_hub import hf_hub_download

    try:
        files = [hf_hub_download(REPOSITORY, name, revision=REVISION) for name in ("config.json", TOKENIZER, WEIGHTS)]
    except Exception as error:  # The hub's error types change between its releases.
        raise ModelError(
            "not_set_up",
            f"Could not download {REPOSITORY}: {error}\n"
            f"Run setup again, or give --base-model a folder that holds its {WEIGHTS} and {TOKENIZER}.",
        ) from error
    return Path(files[0]).parent


def checkpoint_name(parameter: str) -> str:
    """The checkpoint's spelling of a `BertModel` parameter."""
    return "bert." + parameter.replace("LayerNorm.weight", "LayerNorm.gamma").replace(
        "LayerNorm.bias", "LayerNorm.beta"
    )
