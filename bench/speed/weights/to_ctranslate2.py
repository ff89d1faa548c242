"""Usage: to_ctranslate2.py HUGGING_FACE_FOLDER OUT. CTranslate2's own converter, given the folded model."""

import sys

from ctranslate2.converters import TransformersConverter
from folded import load_folded


class FoldedConverter(TransformersConverter):
    def load_model(self, _model_class, folder, **_options):
        return load_folded(folder)


FoldedConverter(sys.argv[1]).convert(sys.argv[2], quantization="int8", force=True)
