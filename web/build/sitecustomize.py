"""Python runs this as it starts in a page. It serves imports from the bundle that pack.py wrote.

zipimport, which is itself Python and unmarshals each module twice, is much slower.
"""

import gc
import marshal
import sys
from _frozen_importlib_external import SourcelessFileLoader, spec_from_file_location

# Importing makes many objects and little garbage. net/page/python.ts turns collection on again.
gc.disable()

BUNDLE = marshal.loads(__spec__.loader.get_data("bundle"))
"""For each module's name: the place beside which its package's other files lie, and its code."""


class Bundled(SourcelessFileLoader):
    @classmethod
    def find_spec(cls, name, path=None, target=None):
        if name not in BUNDLE:
            return None
        place = BUNDLE[name][0]
        return spec_from_file_location(name, place, loader=cls(name, place))

    def get_code(self, name):
        return marshal.loads(BUNDLE[name][1])


sys.meta_path.insert(-1, Bundled)  # after the built-in and frozen modules, and before the files
