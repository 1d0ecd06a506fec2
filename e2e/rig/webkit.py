#!/usr/bin/python3
"""A WebKitGTK browser for WebKitWebDriver that keeps its cache and storage, which MiniBrowser --automation does not.

Arguments: the profile's folder, the width, the height, and a script to run before each page's own.
"""

import sys

import gi

gi.require_versions({"Gtk": "3.0", "WebKit2": "4.1"})
from gi.repository import Gtk, WebKit2

profile, width, height, script = sys.argv[1:]

# The tests' quick clicks are never double clicks.
Gtk.Settings.get_default().props.gtk_double_click_time = 0

data = WebKit2.WebsiteDataManager(base_data_directory=f"{profile}/data", base_cache_directory=f"{profile}/cache")
data.set_network_proxy_settings(WebKit2.NetworkProxyMode.NO_PROXY, None)
context = WebKit2.WebContext(website_data_manager=data)
context.set_preferred_languages(["en-GB"])
context.set_automation_allowed(True)

view = WebKit2.WebView(web_context=context, is_controlled_by_automation=True)
view.get_user_content_manager().add_script(
    WebKit2.UserScript(script, WebKit2.UserContentInjectedFrames.TOP_FRAME, WebKit2.UserScriptInjectionTime.START)
)
view.connect("close", Gtk.main_quit)

window = Gtk.Window(default_width=int(width), default_height=int(height))
window.add(view)
window.show_all()


def start_session(_context, session):
    session.set_application_info(WebKit2.ApplicationInfo())
    session.connect("create-web-view", lambda _session: view)


context.connect("automation-started", start_session)
Gtk.main()
