// The Android part, for API 24 and later with androidx.activity. The project's tests do not compile it.
// AndroidManifest.xml, beside this file, has what your manifest needs.
package telco.webview

import android.Manifest
import android.annotation.SuppressLint
import android.app.AlertDialog
import android.content.ActivityNotFoundException
import android.content.Intent
import android.net.Uri
import android.os.Bundle
import android.print.PrintManager
import android.webkit.JavascriptInterface
import android.webkit.PermissionRequest
import android.webkit.RenderProcessGoneDetail
import android.webkit.ValueCallback
import android.webkit.WebChromeClient
import android.webkit.WebResourceError
import android.webkit.WebResourceRequest
import android.webkit.WebResourceResponse
import android.webkit.WebView
import android.webkit.WebViewClient
import android.widget.FrameLayout
import androidx.activity.ComponentActivity
import androidx.activity.addCallback
import androidx.activity.result.contract.ActivityResultContracts
import androidx.core.view.ViewCompat
import androidx.core.view.WindowCompat
import androidx.core.view.WindowInsetsCompat

abstract class PagesActivity : ComponentActivity(), Screen {
    /** Such as `by lazy { Bridge(origin, app, this, GatewayPayments(startUrl, app, this)) }`. */
    protected abstract val bridge: Bridge

    /** Such as `/telco/safe-go-buy/home`. */
    protected abstract val route: String

    private val frame by lazy { FrameLayout(this) }
    private var webView: WebView? = null
    private var onFiles: ((List<Uri>) -> Unit)? = null
    private val filePicker =
        registerForActivityResult(ActivityResultContracts.GetMultipleContents()) { files ->
            onFiles?.invoke(files)
            onFiles = null
        }
    private var cameraRequest: PermissionRequest? = null
    private val cameraPermission =
        registerForActivityResult(ActivityResultContracts.RequestPermission()) { isGranted ->
            if (isGranted) cameraRequest?.grant(arrayOf(PermissionRequest.RESOURCE_VIDEO_CAPTURE))
            else cameraRequest?.deny()
            cameraRequest = null
        }

    override fun onCreate(savedInstanceState: Bundle?) {
        super.onCreate(savedInstanceState)
        // Most web views are told of neither the system bars nor the keyboard, so the frame makes the room.
        WindowCompat.setDecorFitsSystemWindows(window, false)
        ViewCompat.setOnApplyWindowInsetsListener(frame) { view, insets ->
            val bars = WindowInsetsCompat.Type.systemBars() or WindowInsetsCompat.Type.displayCutout()
            val room = insets.getInsets(bars or WindowInsetsCompat.Type.ime())
            view.setPadding(room.left, room.top, room.right, room.bottom)
            WindowInsetsCompat.CONSUMED
        }
        setContentView(frame)
        onBackPressedDispatcher.addCallback(this) { bridge.back() }
        bridge.open(savedInstanceState?.getString(ROUTE) ?: routeIn(intent) ?: route)
    }

    /** The route in the app's link, here one like `myapp://pages?route={route}`. */
    protected open fun routeIn(intent: Intent): String? = intent.data?.takeIf { it.isHierarchical }?.getQueryParameter(ROUTE)

    override fun onNewIntent(intent: Intent) {
        super.onNewIntent(intent)
        routeIn(intent)?.let(bridge::followLink)
    }

    // The system may end the whole app while the customer is at the bank.
    override fun onSaveInstanceState(outState: Bundle) {
        super.onSaveInstanceState(outState)
        outState.putString(ROUTE, bridge.route)
    }

    override fun onPause() {
        webView?.onPause()
        super.onPause()
    }

    override fun onResume() {
        super.onResume()
        webView?.onResume()
        bridge.resumed()
    }

    override fun onDestroy() {
        dropWebView()
        super.onDestroy()
    }

    private fun dropWebView() {
        frame.removeAllViews()
        webView?.destroy()
        webView = null
        cameraRequest = null
    }

    @SuppressLint("SetJavaScriptEnabled")
    override fun load(url: String) {
        dropWebView()
        val view = WebView(this)
        view.settings.javaScriptEnabled = true
        view.settings.domStorageEnabled = true
        // The camera's picture starts without a tap.
        view.settings.mediaPlaybackRequiresUserGesture = false
        view.webViewClient = Client()
        view.webChromeClient = FilesAndCamera()
        view.setDownloadListener { address, _, _, _, _ -> bridge.openOutside(address) }
        // Before the load: a channel appears only in documents that start after it is added.
        view.addJavascriptInterface(Channel(), Bridge.CHANNEL)
        frame.addView(view)
        webView = view
        view.loadUrl(url)
    }

    override fun evaluate(script: String, done: (Boolean) -> Unit) {
        webView?.evaluateJavascript(script) { result -> done(result == "true") } ?: done(false)
    }

    override fun openOutside(url: String): Boolean =
        try {
            startActivity(Intent(Intent.ACTION_VIEW, Uri.parse(url)).addCategory(Intent.CATEGORY_BROWSABLE))
            true
        } catch (_: ActivityNotFoundException) {
            false
        }

    override fun choose(message: String, options: List<String>, done: (Int?) -> Unit) {
        if (isFinishing || isDestroyed) return
        var choice: Int? = null
        val dialog = AlertDialog.Builder(this).setNegativeButton("Đóng", null).setOnDismissListener { done(choice) }
        // A dialog shows a message or a list, never both.
        if (options.size > 1) dialog.setTitle(message).setItems(options.toTypedArray()) { _, index -> choice = index }
        else dialog.setMessage(message).setPositiveButton(options.firstOrNull()) { _, _ -> choice = 0 }
        dialog.show()
    }

    override fun clearHttpCache() {
        webView?.clearCache(true)
    }

    override fun printPage() {
        val view = webView ?: return
        val name = view.title.orEmpty().ifEmpty { packageName }
        getSystemService(PrintManager::class.java)?.print(name, view.createPrintDocumentAdapter(name), null)
    }

    override fun onMainThread(work: () -> Unit) = runOnUiThread { work() }

    inner class Channel {
        @JavascriptInterface
        fun postMessage(text: String) = onMainThread { bridge.receive(text, webView?.url) }
    }

    // Without a client, the page's own reload is dropped or sent to the browser.
    private inner class Client : WebViewClient() {
        override fun shouldOverrideUrlLoading(view: WebView, request: WebResourceRequest) =
            !bridge.allows(request.url.toString())

        override fun doUpdateVisitedHistory(view: WebView, url: String, isReload: Boolean) = bridge.addressChanged(url)

        override fun onPageFinished(view: WebView, url: String) = bridge.loaded()

        override fun onReceivedError(view: WebView, request: WebResourceRequest, error: WebResourceError) {
            if (request.isForMainFrame) bridge.loadFailed()
        }

        override fun onReceivedHttpError(view: WebView, request: WebResourceRequest, response: WebResourceResponse) {
            if (request.isForMainFrame && response.statusCode >= 500) bridge.loadFailed()
        }

        // False would end the app. Every other web view in your app must return true as well.
        override fun onRenderProcessGone(view: WebView, detail: RenderProcessGoneDetail): Boolean {
            dropWebView()
            bridge.rendererDied()
            return true
        }
    }

    private inner class FilesAndCamera : WebChromeClient() {
        override fun onPermissionRequest(request: PermissionRequest) {
            val isOwn = bridge.isOwn(request.origin.toString().trimEnd('/') + "/")
            if (!isOwn || PermissionRequest.RESOURCE_VIDEO_CAPTURE !in request.resources) return request.deny()
            cameraRequest?.deny()
            cameraRequest = request
            cameraPermission.launch(Manifest.permission.CAMERA)
        }

        override fun onPermissionRequestCanceled(request: PermissionRequest) {
            if (cameraRequest == request) cameraRequest = null
        }

        override fun onShowFileChooser(
            view: WebView,
            callback: ValueCallback<Array<Uri>>,
            params: WebChromeClient.FileChooserParams,
        ): Boolean {
            val most = if (params.mode == WebChromeClient.FileChooserParams.MODE_OPEN_MULTIPLE) Int.MAX_VALUE else 1
            // Also after a cancellation, or the input never opens again.
            onFiles = { files -> callback.onReceiveValue(files.take(most).ifEmpty { null }?.toTypedArray()) }
            // The pages ask for nothing but photos.
            filePicker.launch("image/*")
            return true
        }
    }

    private companion object {
        const val ROUTE = "route"
    }
}
