# Used through `npm run package`, which first stages the app in dist/app with a manifest of its own.
appId: org.spanwright.editor
productName: Spanwright
copyright: Copyright © The Spanwright contributors
directories:
  app: dist/app
  output: dist
  buildResources: resources/icons
files:
  - "**/*"
  - "!node_modules"
npmRebuild: false
publish: null
electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  # The app has no cookies, and on macOS this would ask for the keychain.
  enableCookieEncryption: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  resetAdHocDarwinSignature: true
linux:
  target: [AppImage, tar.gz]
  category: Development
  executableName: spanwright
appImage:
  # The default is --no-sandbox.
  executableArgs: []
win:
  target: [nsis, zip]
nsis:
  oneClick: false
  allowToChangeInstallationDirectory: true
mac:
  target: [dmg, zip]
  minimumSystemVersion: "13.0"
  category: public.app-category.developer-tools
