<?xml version="1.0" encoding="utf-8"?>
<!-- Merge this into your app's manifest, with your own activity and scheme. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android">
    <uses-permission android:name="android.permission.INTERNET" />
    <uses-permission android:name="android.permission.CAMERA" />
    <uses-feature android:name="android.hardware.camera" android:required="false" />

    <application>
        <!-- With singleTask, the link on the payment's return page brings back the activity that is open. -->
        <activity
            android:name=".SafeGoActivity"
            android:configChanges="orientation|screenSize|smallestScreenSize|screenLayout|keyboardHidden"
            android:exported="true"
            android:launchMode="singleTask"
            android:windowSoftInputMode="adjustResize">
            <!-- This matches the setting links.app = "myapp://pages?route={route}". -->
            <intent-filter>
                <action android:name="android.intent.action.VIEW" />
                <category android:name="android.intent.category.DEFAULT" />
                <category android:name="android.intent.category.BROWSABLE" />
                <data android:scheme="myapp" android:host="pages" />
            </intent-filter>
        </activity>
    </application>
</manifest>
