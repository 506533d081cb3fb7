// The host's side of the bridge, with nothing of Flutter in it.
import 'dart:convert';

typedef Json = Map<String, Object?>;

/// What your app supplies.
abstract class HostApp {
  String get token;
  String get version;

  /// `Android` or `iOS`.
  String get systemName;
  String get phone;
  String get fullname;

  /// The answer to `getTracking`. It turns tracking on, so keep it null until the customer has consented.
  Json? get tracking => null;

  /// Gets a new token from your back end, and keeps it as [token]. False when that failed.
  Future<bool> renewToken();

  /// Closes the pages.
  void leave({required bool toHome});

  /// Any other message, such as `callScreen` or `verifyAccount`. Null is a failure.
  Future<Json?> handle(String name, Json params) async => null;
}

/// What the platform supplies.
abstract interface class Screen {
  /// Loads into a new web view.
  void load(String url);

  /// Whether the script came to `true`.
  Future<bool> evaluate(String script);

  /// False when no app takes the address.
  Future<bool> openOutside(String url);

  /// Shows a dialog. Closing it answers null.
  Future<int?> choose(String message, List<String> options);

  void clearHttpCache();
}

/// Implement this if your app has a payment screen of its own.
abstract class Payments {
  /// Ends with `success`, `cancel` or `fail`, or with null when the app cannot know.
  Future<String?> pay(String orderId, int amount);

  void resumed() {}
}

/// Empty for what is no JSON object.
Json asJson(Object? value) {
  try {
    final decoded = value is String ? jsonDecode(value) : value;
    return decoded is Json ? decoded : {};
  } on FormatException {
    return {};
  }
}

class Bridge {
  Bridge(this._origin, this._app, this._screen, this._payments);

  /// The `bridge.flutter` setting.
  static const channel = 'flutterChannel';
  static const _mostDeaths = 2;
  static const _browserActions = {'open_url_in_browser', 'open_url_in_app'};
  static const _neverOutside = {'', 'about', 'blob', 'content', 'data', 'file', 'intent', 'javascript'};

  final String _origin;
  final HostApp _app;
  final Screen _screen;
  final Payments _payments;
  var _address = '';
  var _deaths = 0;
  String? _payingAt;

  /// A route may come from anybody's link, so it cannot change the origin.
  void open(String route) => _screen.load(_address = route.startsWith('/') ? '$_origin$route' : '$_origin/$route');

  /// When the app's link arrives while the pages are open. A payer stays on the page that awaits the result.
  void followLink(String route) {
    _payingAt == _address ? _payments.resumed() : open(route);
    _payingAt = null;
  }

  /// When the customer has given or withdrawn consent to tracking. The pages ask once for each load.
  void consentChanged() => _screen.load(_address);

  /// Takes what the page posted. The channel hands out the token, so no other site is heard.
  Future<void> receive(String text, String? pageUrl) async {
    final message = asJson(text);
    // Until its first answer, an app below 9.0.0 may get v1: the name is `action`, with the parameters beside it.
    final name = message['type'] ?? message['action'];
    if (name is! String || !isOwn(pageUrl)) return;
    final params = message.containsKey('type') ? asJson(message['metaData']) : message;
    void reply(Json? payload) =>
        _deliver({'id': message['id'], 'type': name, 'status': payload == null ? 0 : 1, 'data': payload});

    switch (name) {
      case 'getToken':
        reply({'token': _app.token});
      case 'tokenExpire':
        reply(await _app.renewToken() ? {'token': _app.token} : null);
      case 'deviceUserInfo':
        reply(_device());
      case 'getTracking':
        reply(_app.tracking);
      case 'payment' || 'paymentV2':
        final result = await _pay(asJson(params['data']));
        if (result != null) reply(result);
      case 'backToHome' || 'Home':
        _app.leave(toHome: true);
      case 'backToPreviousScreen' || 'backDevice':
        _app.leave(toHome: false);
      case 'clearCache':
        _screen.clearHttpCache();
      case 'callScreen' when _browserActions.contains(params['actionType']):
        await openOutside('${params['dataAction']}');
      default:
        reply(await _app.handle(name, params));
    }
  }

  Json _device() => {
    // `+newest` tells the pages that this app can do everything, whatever its own number.
    'appVersion': '${_app.version}+newest',
    'systemName': _app.systemName,
    'phone_nb': _app.phone,
    'fullname': _app.fullname,
  };

  Future<Json?> _pay(Json payload) async {
    final orderId = '${payload['order_id'] ?? payload['trans_id']}';
    final amount = num.tryParse('${payload['total_payment'] ?? payload['total_amount']}') ?? 0;
    _payingAt = _address;
    final status = await _payments.pay(orderId, amount.round());
    if (status != null) _payingAt = null;
    // This makes the page ask the server, which is all that happens when the app knows no result.
    await _screen.evaluate("document.dispatchEvent(new Event('visibilitychange'))");
    return status == null ? null : {'status_type': status, 'order_id': orderId};
  }

  /// The page decides what back means. If there is none, as on a failed or unfinished load, back leaves.
  Future<void> back() async {
    if (!await _deliver({'type': 'backDevice'}, "document.readyState !== 'loading'")) _app.leave(toHome: false);
  }

  /// When the token has changed, or another customer has signed in. [route] reveals a preloaded page.
  Future<void> announceToken([String? route]) => _deliver({
    'type': 'initServices',
    'data': {'token': _app.token, 'route': route},
  });

  /// When the app is in front again.
  void resumed() => _payments.resumed();

  /// Whether the web view may load this address. Any other, such as `tel:`, goes to the system.
  bool allows(String url) {
    if (!isOwn(url)) openOutside(url);
    return isOwn(url);
  }

  /// Also for a download, which the system's browser saves.
  Future<void> openOutside(String url) async {
    if (_neverOutside.contains(Uri.tryParse(url)?.scheme ?? '') || await _screen.openOutside(url)) return;
    await _screen.choose('Thiết bị không có ứng dụng để mở liên kết này.', []);
  }

  void addressChanged(String url) {
    if (isOwn(url)) _address = url;
  }

  Future<void> loadFailed() async {
    final choice = await _screen.choose('Không tải được trang. Quý khách vui lòng kiểm tra kết nối mạng.', ['Thử lại']);
    _deaths = 0;
    choice == null ? _app.leave(toHome: false) : _screen.load(_address);
  }

  /// The system may end the renderer while the customer is in a bank's app. The page then finds its order again.
  void rendererDied() => ++_deaths > _mostDeaths ? loadFailed() : _screen.load(_address);

  bool isOwn(String? url) => url != null && url.startsWith('$_origin/');

  Future<bool> _deliver(Json envelope, [String condition = 'true']) {
    // JSON may hold these two raw, and to Chromium 56 they are line breaks inside a string.
    final json = jsonEncode(envelope).replaceAll('\u2028', r'\u2028').replaceAll('\u2029', r'\u2029');
    final hasPage = "location.origin === ${jsonEncode(_origin)} && typeof resultFlutterApp === 'function'";
    return _screen.evaluate('$hasPage && $condition && (resultFlutterApp($json), true)');
  }
}
