// Stands where Flutter would: each line in is an event for the core, and each line out is something that it asks for.
import 'dart:async';
import 'dart:convert';
import 'dart:io';

import '../../../hosts/flutter/bridge.dart';
import '../../../hosts/flutter/gateway_payments.dart';

class Stage extends HostApp implements Screen {
  Stage(this.setup) : token = '${setup['token']}';

  final Json setup;
  final waiting = <Completer<Object?>>[];
  late final payments = GatewayPayments(Uri.parse('${setup['startUrl']}'), this, this);
  late final bridge = Bridge('${setup['origin']}', this, this, payments);

  String token;
  String get version => '${setup['version']}';
  String get systemName => 'Android';
  String get phone => '${setup['phone']}';
  String get fullname => '${setup['fullname']}';
  Json? get tracking => setup['tracking'] as Json?;

  Future<Object?> ask(String name, [List<Object> values = const []]) {
    stdout.writeln(jsonEncode([waiting.length, name, ...values]));
    waiting.add(Completer());
    return waiting.last.future;
  }

  Future<bool> renewToken() async => (token = '${await ask('renewToken')}').isNotEmpty;
  void leave({required bool toHome}) => ask('leave', [toHome]);
  void load(String url) => ask('load', [url]);
  Future<bool> evaluate(String script) async => await ask('evaluate', [script]) == true;
  Future<bool> openOutside(String url) async => await ask('openOutside', [url]) == true;
  Future<int?> choose(String message, List<String> options) async => await ask('choose', [message, options]) as int?;
  void clearHttpCache() => ask('clearHttpCache');

  void take(Object? event) => switch (event) {
    ['answer', int index, final value] => waiting[index].complete(value),
    ['open', String route] => bridge.open(route),
    ['receive', String text, String url] => bridge.receive(text, url),
    ['followLink', String route] => bridge.followLink(route),
    ['consentChanged'] => bridge.consentChanged(),
    ['back'] => bridge.back(),
    ['announceToken', String route] => bridge.announceToken(route),
    ['resumed'] => bridge.resumed(),
    ['allows', String url] => ask('allowed', [url, bridge.allows(url)]),
    ['download', String url] => bridge.openOutside(url),
    ['addressChanged', String url] => bridge.addressChanged(url),
    ['loadFailed'] => bridge.loadFailed(),
    ['rendererDied'] => bridge.rendererDied(),
    _ => null,
  };
}

Future<void> main() async {
  stdout.encoding = utf8;
  Stage? stage;
  await for (final line in stdin.transform(utf8.decoder).transform(const LineSplitter())) {
    stage == null ? stage = Stage(asJson(line)) : stage.take(jsonDecode(line));
  }
  exit(0);
}
