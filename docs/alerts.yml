# Sample alert rules for Prometheus. monitoring.md says what each one means and what to do about it.
# Every instance reports the same gauges, so they are joined with max. Counters are each instance's own, and are summed.
groups:
  - name: telco-webview
    rules:
      - alert: WebviewDown
        expr: up{job="telco-webview"} == 0 or absent(up{job="telco-webview"})
        for: 2m
        labels: { severity: page }
        annotations:
          summary: Prometheus cannot reach an instance of telco-webview.

      - alert: WebviewDatabaseUnreadable
        # A gauge is NaN while the database cannot be read, and only NaN differs from itself.
        expr: webview_oldest_unsettled_attempt_age_seconds != webview_oldest_unsettled_attempt_age_seconds
        for: 2m
        labels: { severity: page }
        annotations:
          summary: '{{ $labels.instance }} cannot read the database.'

      - alert: WebviewCallsFailing
        expr: >
          sum(rate(webview_request_duration_seconds_count{status=~"5.."}[5m]))
          > 0.05 * sum(rate(webview_request_duration_seconds_count[5m]))
        for: 5m
        labels: { severity: page }
        annotations:
          summary: More than one call in twenty ends in a fault of the server.

      - alert: PaymentsDeclinedInARow
        expr: max by (gateway) (webview_payment_declines_in_a_row) >= 10
        labels: { severity: page }
        annotations:
          summary: '{{ $labels.gateway }} has declined {{ $value }} payments in a row.'

      - alert: PaymentsMostlyDeclined
        expr: >
          (sum by (gateway) (increase(webview_payments_total{outcome="declined"}[30m])) >= 10)
          > sum by (gateway) (increase(webview_payments_total{outcome="delivered"}[30m]))
        labels: { severity: page }
        annotations:
          summary: '{{ $labels.gateway }} has declined more payments than it took in the last half hour.'

      - alert: AttemptUnsettled
        expr: max(webview_oldest_unsettled_attempt_age_seconds) > 3600
        for: 5m
        labels: { severity: ticket }
        annotations:
          summary: A payment has had no final answer for {{ $value | humanizeDuration }}.

      - alert: RefundUnsettled
        expr: max(webview_oldest_unsettled_refund_age_seconds) > 21600
        for: 5m
        labels: { severity: ticket }
        annotations:
          summary: A refund has had no final answer for {{ $value | humanizeDuration }}.

      - alert: MoneyWaitingForStaff
        expr: max(webview_oldest_charge_in_review_age_seconds) > 86400
        for: 5m
        labels: { severity: ticket }
        annotations:
          summary: Money that came {{ $value | humanizeDuration }} ago is neither delivered nor returned.

      - alert: EventUnsent
        expr: max(webview_oldest_unsent_message_age_seconds{channel="event"}) > 900
        for: 5m
        labels: { severity: page }
        annotations:
          summary: An event has not reached your systems for {{ $value | humanizeDuration }}.

      - alert: MailUnsent
        expr: max(webview_oldest_unsent_message_age_seconds{channel="mail"}) > 21600
        for: 5m
        labels: { severity: ticket }
        annotations:
          summary: A mail has not been sent for {{ $value | humanizeDuration }}.
