; Installs for the current user, and so needs no administrator. packaging/windows/build defines the names in capitals.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

Name "ClusterDeck"
OutFile "${INSTALLER}"
BrandingText "ClusterDeck ${VERSION}"
!define REGISTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\ClusterDeck"
InstallDir "$LOCALAPPDATA\Programs\ClusterDeck"
InstallDirRegKey HKCU "${REGISTRY}" InstallLocation

!include LogicLib.nsh
!include MUI2.nsh
!define MUI_ICON clusterdeck.ico
!define MUI_UNICON clusterdeck.ico
!define MUI_FINISHPAGE_RUN "$INSTDIR\clusterdeck.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "ClusterDeck will be removed. Your clusters, history and settings are kept."
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Windows does not let a running program be written. It may be in the middle of a change, so it is never ended.
!macro RefuseIfRunning program
    ${DoWhile} ${FileExists} "$INSTDIR\${program}"
        ClearErrors
        FileOpen $0 "$INSTDIR\${program}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION \
                "${program} is running. Close it, then choose Retry." /SD IDCANCEL IDCANCEL`
            SetErrorLevel 2
            Abort
        ${EndIf}
    ${Loop}
!macroend

Section
    !insertmacro RefuseIfRunning clusterdeck.exe
    !insertmacro RefuseIfRunning clusterdeck-cli.exe
    ; Only the earlier version's uninstaller knows which files that version has.
    ${If} ${FileExists} "$INSTDIR\uninstall-clusterdeck.exe"
        ExecWait '"$INSTDIR\uninstall-clusterdeck.exe" /S _?=$INSTDIR'
    ${EndIf}

    ClearErrors
    SetOutPath "$INSTDIR"
    File /r "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall-clusterdeck.exe"
    ${If} ${Errors}
    ${OrIfNot} ${FileExists} "$INSTDIR\clusterdeck.exe"
        SetErrorLevel 2
        Abort "ClusterDeck cannot be written to $INSTDIR."
    ${EndIf}

    ; The shortcuts start in this folder.
    SetOutPath "$PROFILE"
    CreateShortcut "$SMPROGRAMS\ClusterDeck.lnk" "$INSTDIR\clusterdeck.exe"
    CreateShortcut "$SMPROGRAMS\ClusterDeck Command Line.lnk" "$SYSDIR\cmd.exe" '/k set "PATH=$INSTDIR;%PATH%"'

    WriteRegStr HKCU "${REGISTRY}" DisplayName "ClusterDeck"
    WriteRegStr HKCU "${REGISTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${REGISTRY}" DisplayIcon "$INSTDIR\clusterdeck.exe"
    WriteRegStr HKCU "${REGISTRY}" Publisher "The ClusterDeck maintainers"
    WriteRegStr HKCU "${REGISTRY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${REGISTRY}" UninstallString '"$INSTDIR\uninstall-clusterdeck.exe"'
    WriteRegStr HKCU "${REGISTRY}" QuietUninstallString '"$INSTDIR\uninstall-clusterdeck.exe" /S'
    WriteRegDWORD HKCU "${REGISTRY}" NoModify 1
    WriteRegDWORD HKCU "${REGISTRY}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro RefuseIfRunning clusterdeck.exe
    !insertmacro RefuseIfRunning clusterdeck-cli.exe
    !include "${REMOVE_FILES}"
    Delete "$INSTDIR\uninstall-clusterdeck.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\ClusterDeck.lnk"
    Delete "$SMPROGRAMS\ClusterDeck Command Line.lnk"
    DeleteRegKey HKCU "${REGISTRY}"
SectionEnd
