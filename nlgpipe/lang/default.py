"""The language of the bundled grammars. No other module outside a language's folder names one."""

from nlgpipe.lang.en import English
from nlgpipe.lang.language import Language

DEFAULT_LANGUAGE: Language = English()
