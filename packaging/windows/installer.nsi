; Installs for the current user, so it needs no administrator. /S is silent, and /D=FOLDER, last,
; chooses the place. package.cmake runs this beside the staged folder and the icon.
Target amd64-unicode
!include MUI2.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Wellfall"

Name "Wellfall"
OutFile "${OUTPUT}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
InstallDir "$LOCALAPPDATA\Programs\Wellfall"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation
BrandingText "Wellfall ${VERSION}"

!define MUI_ICON wellfall.ico
!define MUI_UNICON wellfall.ico
!define MUI_FINISHPAGE_RUN "$INSTDIR\wellfall.exe"
!define MUI_FINISHPAGE_RUN_TEXT "Play Wellfall"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes the program. Your games and settings are kept."
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

Section
    SetOutPath "$INSTDIR"
    File /r Wellfall/*
    WriteUninstaller "$INSTDIR\uninstall-wellfall.exe"
    CreateShortcut "$SMPROGRAMS\Wellfall.lnk" "$INSTDIR\wellfall.exe"

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "Wellfall"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\wellfall.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "The Wellfall authors"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall-wellfall.exe"'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

; Only our own files, each by name: the player may have chosen a folder that holds others.
Section Uninstall
    Delete "$INSTDIR\wellfall.exe"
    IfFileExists "$INSTDIR\wellfall.exe" 0 +3
        MessageBox MB_ICONSTOP "Close Wellfall first, and then try again." /SD IDOK
        Abort
    Delete "$INSTDIR\wellfall.com"
    Delete "$INSTDIR\Licence.txt"
    Delete "$INSTDIR\notices\cglm.txt"
    Delete "$INSTDIR\notices\cJSON.txt"
    Delete "$INSTDIR\notices\zlib.txt"
    Delete "$INSTDIR\notices\glad.txt"
    Delete "$INSTDIR\notices\GLFW.txt"
    Delete "$INSTDIR\notices\Inter.txt"
    Delete "$INSTDIR\notices\mingw-w64.txt"
    Delete "$INSTDIR\notices\SDL.txt"
    Delete "$INSTDIR\uninstall-wellfall.exe"
    RMDir "$INSTDIR\notices"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Wellfall.lnk"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
