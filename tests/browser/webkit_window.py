"""``python webkit_window.py PROFILE WIDTH HEIGHT`` shows one WebKit page, and obeys its input.

Each line in is a command, as JSON, and each line out is its answer. WebKit's own driver would
not do: it ends its session with the network process, and its browser stores nothing on disk.
"""

import json
import sys
from ctypes import CDLL, CFUNCTYPE, c_int, c_ssize_t, c_void_p, string_at

WEBKIT = CDLL("libwebkit2gtk-4.1.so.0")  # which brings GTK with it
XTEST = CDLL("libXtst.so.6")
READABLE_OR_CLOSED = 1 | 16
WhenDone = CFUNCTYPE(None, c_void_p, c_void_p)


def call(name, *arguments):
    function = getattr(WEBKIT, name)
    function.restype = c_void_p
    return c_void_p(function(*arguments))


def answer(text="null"):
    print(text, flush=True)


def goto(url):
    call("webkit_web_view_load_uri", view, url.encode())
    answer()


def click(x, y):
    """Through the X server, so that the page takes it for a person's."""
    XTEST.XTestFakeMotionEvent(display, 0, x, y, 0)
    for pressed in (1, 0):
        XTEST.XTestFakeButtonEvent(display, 1, pressed, 0)
    call("XSync", display, 0)
    answer()


def run(body):
    """``body`` is that of an async function, and returns JSON."""
    name = "webkit_web_view_call_async_javascript_function"
    call(name, view, body.encode(), c_ssize_t(-1), None, None, None, None, ran, None)


@WhenDone
def ran(_, result):
    name = "webkit_web_view_call_async_javascript_function_finish"
    value = call(name, view, c_void_p(result), None)
    answer(string_at(call("jsc_value_to_string", value)).decode() if value else "null")


def screenshot(path):
    pictures.append(path.encode())
    call("webkit_web_view_get_snapshot", view, 0, 0, None, taken, None)


@WhenDone
def taken(_, result):
    picture = call("webkit_web_view_get_snapshot_finish", view, c_void_p(result), None)
    call("cairo_surface_write_to_png", picture, pictures.pop())
    answer()


@CFUNCTYPE(c_int)
def obey():
    if line := sys.stdin.readline():
        name, *arguments = json.loads(line)
        {each.__name__: each for each in (goto, click, run, screenshot)}[name](*arguments)
    else:
        call("gtk_main_quit")
    return bool(line)


profile, width, height = (each.encode() for each in sys.argv[1:])
pictures = []
call("gtk_init", None, None)
# Pages take this for a wish for less motion, which is costly with no GPU.
call("g_object_set", call("gtk_settings_get_default"), b"gtk-enable-animations", 0, None)
display = call("XOpenDisplay", None)
folders = b"base-data-directory", profile, b"base-cache-directory", profile, None
storage = call("webkit_website_data_manager_new", *folders)
context = call("webkit_web_context_new_with_website_data_manager", storage)
view = call("webkit_web_view_new_with_context", context)
window = call("gtk_window_new", 0)
call("gtk_window_set_default_size", window, int(width), int(height))
call("gtk_container_add", window, view)
call("gtk_widget_show_all", window)
call("g_unix_fd_add", sys.stdin.fileno(), READABLE_OR_CLOSED, obey, None)
call("gtk_main")
