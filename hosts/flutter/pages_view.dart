// The Flutter part, for flutter_inappwebview 6, permission_handler and url_launcher.
// The project's tests do not compile it. Add the line in gradle.properties, beside this file, to your app's.
// webview_flutter would not do: on Android it lets a renderer's death end the app.
// The plugin itself opens pickers for file inputs, and prints.
import 'dart:collection';

import 'package:flutter/foundation.dart';
import 'package:flutter/material.dart';
import 'package:flutter/services.dart';
import 'package:flutter_inappwebview/flutter_inappwebview.dart';
import 'package:permission_handler/permission_handler.dart';
import 'package:url_launcher/url_launcher.dart';

import 'bridge.dart';

class PagesView extends StatefulWidget {
  const PagesView({super.key, required this.route, required this.createBridge});

  /// Such as `/telco/safe-go-buy/home`.
  final String route;

  /// Such as `(screen) => Bridge(origin, app, screen, GatewayPayments(startUrl, app, screen))`.
  /// Keep the bridge, to pass it your app's links and new tokens.
  final Bridge Function(Screen screen) createBridge;

  @override
  State<PagesView> createState() => _PagesViewState();
}

class _PagesViewState extends State<PagesView> with WidgetsBindingObserver implements Screen {
  // The plugin's own channel may come after the page's first message, which then waits for it.
  static const _channelScript =
      '''
    window.${Bridge.channel} = { postMessage: function post(text) {
      var plugin = window.flutter_inappwebview;
      if (plugin && plugin.callHandler) plugin.callHandler('${Bridge.channel}', text);
      else setTimeout(post, 25, text);
    } };''';

  late final Bridge _bridge = widget.createBridge(this);
  InAppWebViewController? _webView;
  var _url = '';
  var _key = UniqueKey();
  final _isIos = defaultTargetPlatform == TargetPlatform.iOS;

  @override
  void initState() {
    super.initState();
    WidgetsBinding.instance.addObserver(this);
    _bridge.open(widget.route);
  }

  @override
  void dispose() {
    WidgetsBinding.instance.removeObserver(this);
    _webView = null;
    super.dispose();
  }

  @override
  void didChangeAppLifecycleState(AppLifecycleState state) {
    if (state == AppLifecycleState.resumed) _bridge.resumed();
  }

  @override
  void load(String url) => setState(() {
    _webView = null;
    _url = url;
    _key = UniqueKey();
  });

  @override
  Future<bool> evaluate(String script) async => await _webView?.evaluateJavascript(source: script) == true;

  @override
  Future<bool> openOutside(String url) async {
    try {
      return await launchUrl(Uri.parse(url), mode: LaunchMode.externalApplication);
    } on PlatformException {
      return false;
    }
  }

  @override
  Future<int?> choose(String message, List<String> options) async {
    if (!mounted) return null;
    return showDialog<int>(
      context: context,
      builder: (context) => AlertDialog(
        content: Text(message),
        actions: [
          TextButton(onPressed: () => Navigator.pop(context), child: const Text('Đóng')),
          for (final (index, option) in options.indexed)
            TextButton(onPressed: () => Navigator.pop(context, index), child: Text(option)),
        ],
      ),
    );
  }

  @override
  void clearHttpCache() => InAppWebViewController.clearAllCache();

  void _connect(InAppWebViewController webView) {
    _webView = webView;
    webView.addJavaScriptHandler(
      handlerName: Bridge.channel,
      callback: (List<dynamic> arguments) async {
        await _bridge.receive('${arguments.first}', (await webView.getUrl())?.toString());
      },
    );
  }

  Future<PermissionResponse> _askForCamera(PermissionRequest request) async {
    final camera = PermissionResourceType.CAMERA;
    // WebKit asks the customer itself.
    if (_isIos) return PermissionResponse(resources: request.resources, action: PermissionResponseAction.PROMPT);
    final isWanted = _bridge.isOwn('${request.origin.origin}/') && request.resources.contains(camera);
    return isWanted && await Permission.camera.request().isGranted
        ? PermissionResponse(resources: [camera], action: PermissionResponseAction.GRANT)
        : PermissionResponse(action: PermissionResponseAction.DENY);
  }

  // The scaffold makes room for the keyboard, and SafeArea for the system bars.
  @override
  Widget build(BuildContext context) => PopScope(
    canPop: false,
    onPopInvokedWithResult: (didPop, _) {
      if (!didPop) _bridge.back();
    },
    child: Scaffold(
      body: SafeArea(child: Stack(fit: StackFit.expand, children: [_buildWebView(), if (_isIos) _buildBackEdge()])),
    ),
  );

  // `canPop: false` turns off iOS's own swipe from the edge, so this strip stands in for it.
  Widget _buildBackEdge() => Positioned(
    left: 0,
    top: 0,
    bottom: 0,
    width: 20,
    child: GestureDetector(
      behavior: HitTestBehavior.translucent,
      onHorizontalDragEnd: (drag) {
        if ((drag.primaryVelocity ?? 0) >= 0) _bridge.back();
      },
    ),
  );

  Widget _buildWebView() => InAppWebView(
    key: _key,
    initialUrlRequest: URLRequest(url: WebUri(_url)),
    initialSettings: InAppWebViewSettings(
      useShouldOverrideUrlLoading: true,
      useOnDownloadStart: true,
      useOnRenderProcessGone: true,
      // The camera's picture plays in the page, without a tap.
      allowsInlineMediaPlayback: true,
      mediaPlaybackRequiresUserGesture: false,
    ),
    initialUserScripts: UnmodifiableListView([
      UserScript(source: _channelScript, injectionTime: UserScriptInjectionTime.AT_DOCUMENT_START),
    ]),
    onWebViewCreated: _connect,
    onPermissionRequest: (_, request) => _askForCamera(request),
    shouldOverrideUrlLoading: (_, action) async =>
        _bridge.allows('${action.request.url}') ? NavigationActionPolicy.ALLOW : NavigationActionPolicy.CANCEL,
    onUpdateVisitedHistory: (_, url, isReload) => _bridge.addressChanged('$url'),
    onDownloadStartRequest: (_, download) => _bridge.openOutside('${download.url}'),
    onReceivedError: (_, request, error) {
      // On iOS a load that was cancelled, or turned into a download, is reported as an error too.
      final isInterrupted = error.type == WebResourceErrorType.CANCELLED || error.description.contains('code=102');
      if (request.isForMainFrame == true && !isInterrupted) _bridge.loadFailed();
    },
    onReceivedHttpError: (_, request, response) {
      if (request.isForMainFrame == true && (response.statusCode ?? 0) >= 500) _bridge.loadFailed();
    },
    onRenderProcessGone: (_, detail) {
      _webView = null;
      _bridge.rendererDied();
    },
    onWebContentProcessDidTerminate: (_) => _bridge.rendererDied(),
  );
}
