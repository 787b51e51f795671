; Installs Oddments for one user, so it needs no administrator. scripts/package-windows.sh defines:
;   VERSION   such as 1.2.3
;   FILES     the folder to install
;   REMOVALS  a file of commands that delete each thing in that folder
;   ICON      the installer's icon
;   OUTPUT    the installer to write

Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
; A file that can't be replaced, as while the app runs, must fail the install.
AllowSkipFiles off

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Oddments"
!define DOCUMENT_TYPE "Oddments.Document"
!define SHORTCUT "$SMPROGRAMS\Oddments.lnk"

Name "Oddments"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Oddments"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" "InstallLocation"
BrandingText "Oddments ${VERSION}"

VIProductVersion "${VERSION}.0"
VIAddVersionKey "ProductName" "Oddments"
VIAddVersionKey "FileDescription" "Oddments installer"
VIAddVersionKey "FileVersion" "${VERSION}"
VIAddVersionKey "ProductVersion" "${VERSION}"
VIAddVersionKey "LegalCopyright" "The Oddments authors"

!include Integration.nsh
!include MUI2.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\oddments.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes Oddments. Your documents and settings stay."
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; On Windows, HKCR shows the user's own classes, so the second line only repeats the first. Wine keeps the two
; apart, and looks in HKCR alone.
!macro WriteClass KEY VALUE
    WriteRegStr HKCU "Software\Classes\${KEY}" "" `${VALUE}`
    WriteRegStr HKCR "${KEY}" "" `${VALUE}`
!macroend

!macro DeleteClass KEY
    DeleteRegKey HKCR "${KEY}"
    DeleteRegKey HKCU "Software\Classes\${KEY}"
!macroend

Section "Install"
    SetOutPath "$INSTDIR"
    File /r "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "${SHORTCUT}" "$INSTDIR\oddments.exe"

    !insertmacro WriteClass ".oddments" "${DOCUMENT_TYPE}"
    !insertmacro WriteClass "${DOCUMENT_TYPE}" "Oddments document"
    !insertmacro WriteClass "${DOCUMENT_TYPE}\DefaultIcon" "$INSTDIR\oddments.exe,0"
    !insertmacro WriteClass "${DOCUMENT_TYPE}\shell\open\command" '"$INSTDIR\oddments.exe" "%1"'
    ${NotifyShell_AssocChanged}

    WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayName" "Oddments"
    WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayVersion" "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayIcon" "$INSTDIR\oddments.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" "Publisher" "The Oddments authors"
    WriteRegStr HKCU "${UNINSTALL_KEY}" "InstallLocation" "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL_KEY}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoModify" 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoRepair" 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" "EstimatedSize" $0
SectionEnd

; Files go by name, never a folder at a time, since the user may have saved their own among them.
Section "Uninstall"
    Delete "$INSTDIR\oddments.exe"
    ${If} ${FileExists} "$INSTDIR\oddments.exe"
        MessageBox MB_ICONEXCLAMATION "Close Oddments, and then uninstall it again." /SD IDOK
        Abort
    ${EndIf}

    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "${SHORTCUT}"
    !insertmacro DeleteClass ".oddments"
    !insertmacro DeleteClass "${DOCUMENT_TYPE}"
    ${NotifyShell_AssocChanged}
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
