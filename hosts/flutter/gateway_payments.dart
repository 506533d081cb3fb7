// Taking a payment, with nothing of Flutter in it.
import 'dart:async';
import 'dart:convert';
import 'dart:io';

import 'bridge.dart';

/// Pays in the gateway's own app, or else in the system's browser, which can open banks' apps as a web view cannot.
/// The address is `{api.billing}/v1/payments/start` on the API's origin.
class GatewayPayments extends Payments {
  GatewayPayments(this._startUrl, this._app, this._screen);

  static const _gateways = {'vnpay': 'VNPay', 'momo': 'MoMo'};
  static const _tokenRefused = {401, 403};

  /// The server may wait 30 s for a gateway twice: about an earlier attempt, and for this one.
  static const _timeout = Duration(seconds: 65);
  static const _notStarted = 'Chưa mở được cổng thanh toán. Quý khách vui lòng thử lại.';

  final Uri _startUrl;
  final HostApp _app;
  final Screen _screen;
  Completer<String?>? _away;

  @override
  Future<String?> pay(String orderId, int amount) async {
    final price = '$amount'.replaceAll(RegExp(r'\B(?=(\d{3})+$)'), '.');
    final choice = await _screen.choose('Thanh toán $priceđ bằng', [..._gateways.values]);
    if (choice == null) return 'cancel';
    final request = {'order_id': orderId, 'gateway': _gateways.keys.elementAt(choice)};
    var (httpStatus, answer) = await _post(request);
    if (_tokenRefused.contains(httpStatus) && await _app.renewToken()) (_, answer) = await _post(request);

    final detail = asJson(answer['detail']);
    final payUrl = '${detail['pay_url']}';
    if (payUrl.startsWith('http')) {
      for (final address in ['${detail['deeplink']}', payUrl]) {
        if (address.contains('://') && await _screen.openOutside(address)) return (_away = Completer()).future;
      }
    }
    final refusal = answer['status'] == 1 ? '' : '${answer['msg'] ?? ''}';
    await _screen.choose(refusal.isEmpty ? _notStarted : refusal, []);
    // A refusal that names the order's state may be about money already paid: that is no failure.
    return detail.containsKey('state') ? null : 'fail';
  }

  /// Only the server hears from the gateway, so the app claims no result.
  @override
  void resumed() {
    _away?.complete(null);
    _away = null;
  }

  Future<(int, Json)> _post(Json body) async {
    final client = HttpClient();
    Future<(int, Json)> exchange() async {
      final request = await client.postUrl(_startUrl);
      request.headers
        ..contentType = ContentType.json
        ..set('Authorization', 'Bearer ${_app.token}');
      request.write(jsonEncode(body));
      final response = await request.close();
      return (response.statusCode, asJson(await utf8.decodeStream(response)));
    }

    try {
      return await exchange().timeout(_timeout);
    } on Exception {
      return (0, <String, Object?>{});
    } finally {
      client.close(force: true);
    }
  }
}
