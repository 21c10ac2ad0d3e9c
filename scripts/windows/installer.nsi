; Makes dist/clubroom-setup.exe, which installs Clubroom for one user, with no administrator.
;
; On Windows:  python scripts/freeze.py, and then makensis scripts/windows/installer.nsi
; On Debian:   scripts/windows/build-installer.sh

!ifdef NSIS_WIN32_MAKENSIS
    Target x86-unicode ; NSIS for Windows makes no other kind. It installs the same 64-bit files.
!else
    Target amd64-unicode ; Our Wine runs no other kind.
!endif
!ifdef QUICK
    SetCompressor zlib
!else
    SetCompressor /SOLID lzma
    SetCompressorDictSize 32
!endif
!define /ifndef FOLDER "..\..\dist\clubroom"

!include LogicLib.nsh
!include MUI2.nsh
!include FileFunc.nsh
!include WinVer.nsh
!include WordFunc.nsh
!include x64.nsh
!include Win\COM.nsh
!include Win\Propkey.nsh
; The build writes this. It defines VERSION, ForEachApplication and DeleteInstalledFiles.
!include "${FOLDER}.nsh"

!define UNINSTALLER "uninstall-clubroom.exe"
!define APPS_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Clubroom"
!define CLASSES_KEY "Software\Classes"
!define RACE_TYPE "Clubroom.Race"
!define MENU "$SMPROGRAMS\Clubroom"
!define ASSOCIATIONS_CHANGED 0x08000000

Name "Clubroom"
OutFile "..\..\dist\clubroom-setup.exe"
RequestExecutionLevel user
ManifestDPIAware true
AllowSkipFiles off
BrandingText "Clubroom ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Clubroom"
InstallDirRegKey HKCU "${APPS_KEY}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "Clubroom"
VIAddVersionKey FileDescription "Clubroom's installer"
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "MIT licence"

!define MUI_ICON "${FOLDER}\_internal\icons\clubroom.ico"
!define MUI_UNICON "${MUI_ICON}"

!define MUI_PAGE_HEADER_TEXT "Install Clubroom ${VERSION}"
!define MUI_PAGE_HEADER_SUBTEXT "Three games, a race desk and a shop sign."
!define MUI_DIRECTORYPAGE_TEXT_TOP "Clubroom is installed for you alone, and needs no administrator.$\n$\nAny earlier version is replaced. Your races, books and scores stay as they are."
!define MUI_DIRECTORYPAGE_TEXT_DESTINATION "Folder for the program"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!define MUI_WELCOMEFINISHPAGE_BITMAP "${FOLDER}.bmp"
!define MUI_FINISHPAGE_TITLE "Clubroom is ready"
!define MUI_FINISHPAGE_TEXT "It is in the Start menu, and so is each of its five applications.$\n$\nA double click on a race's file opens it."
!define MUI_FINISHPAGE_RUN "$INSTDIR\clubroomw.exe"
!define MUI_FINISHPAGE_RUN_TEXT "Open Clubroom now"
!insertmacro MUI_PAGE_FINISH

!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes the program. Your races, books and scores stay on this computer."
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

!macro Refuse message
    MessageBox MB_OK|MB_ICONSTOP "${message}" /SD IDOK
    SetErrorLevel 2
    Quit
!macroend

; Windows lets nobody write to a program that is running.
!macro RefuseWhileRunning program
    ${DoWhile} ${FileExists} "${program}"
        ClearErrors
        FileOpen $0 "${program}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Clubroom is running, so nothing has been changed.$\n$\nClose its windows, stop the shop sign's board, and press Retry." /SD IDCANCEL IDCANCEL`
            SetErrorLevel 2
            Quit
        ${EndIf}
    ${Loop}
!macroend

!macro RefuseWhileRunningIn folder
    !insertmacro RefuseWhileRunning "${folder}\clubroom.exe"
    !insertmacro RefuseWhileRunning "${folder}\clubroomw.exe"
!macroend

; CreateShortcut can't set a taskbar id, without which a pinned application would open the launcher.
!macro AddToMenu name title summary arguments taskbar_id
    CreateShortcut "${MENU}\${title}.lnk" "$INSTDIR\clubroomw.exe" "${arguments}" \
        "$INSTDIR\_internal\icons\${name}.ico" 0 SW_SHOWNORMAL "" "${summary}"
    StrCpy $R0 "${MENU}\${title}.lnk"
    StrCpy $R1 "${taskbar_id}"
    Call SetTaskbarId
!macroend

!macro RemoveFromMenu name title summary arguments taskbar_id
    Delete "${MENU}\${title}.lnk"
!macroend

; Gives the shortcut at $R0 the taskbar id $R1.
Function SetTaskbarId
    !insertmacro ComHlpr_CreateInProcInstance ${CLSID_ShellLink} ${IID_IShellLink} r0 ""
    ${If} $0 P= 0
        Return
    ${EndIf}
    ${IUnknown::QueryInterface} $0 '("${IID_IPersistFile}",.r1)'
    ${IUnknown::QueryInterface} $0 '("${IID_IPropertyStore}",.r2)'
    ${If} $1 P<> 0
    ${AndIf} $2 P<> 0
        ${IPersistFile::Load} $1 '(R0,2)' ; For reading and writing.
        System::Call '*${SYSSTRUCT_PROPERTYKEY}(${PKEY_AppUserModel_ID})p.r3'
        System::Call '*(&w128 R1)p.r4'
        System::Call '*(&i2 ${VT_LPWSTR},&i6 0,p r4,p 0)p.r5'
        ${IPropertyStore::SetValue} $2 '(r3,r5)'
        ${IPropertyStore::Commit} $2 ""
        ${IPersistFile::Save} $1 '(R0,1)'
        System::Free $3
        System::Free $4
        System::Free $5
    ${EndIf}
    !insertmacro ComHlpr_SafeRelease $2
    !insertmacro ComHlpr_SafeRelease $1
    !insertmacro ComHlpr_SafeRelease $0
FunctionEnd

Function .onInit
    ${IfNot} ${AtLeastWin10}
    ${OrIfNot} ${RunningX64}
        !insertmacro Refuse "Clubroom needs a 64-bit Windows 10 or later."
    ${EndIf}
FunctionEnd

Function RefuseUnwritableFolder
    ClearErrors
    CreateDirectory "$INSTDIR"
    GetTempFileName $0 "$INSTDIR"
    ${If} ${Errors}
        !insertmacro Refuse "Can't write to $INSTDIR.$\n$\nRun this again, and choose a folder of your own."
    ${EndIf}
    Delete $0
FunctionEnd

; Only the old version's own uninstaller knows which files it installed.
Function RemoveOldVersion
    ReadRegStr $R0 HKCU "${APPS_KEY}" InstallLocation
    ${If} $R0 != ""
    ${AndIf} ${FileExists} "$R0\${UNINSTALLER}"
        !insertmacro RefuseWhileRunningIn $R0
        DetailPrint "Removing the earlier version"
        SetDetailsPrint listonly
        ClearErrors
        ; With _?= it runs in place, so it can be waited for, but it can't delete itself.
        ExecWait '"$R0\${UNINSTALLER}" /S /UPGRADE _?=$R0' $0
        ${If} ${Errors}
        ${OrIf} $0 <> 0
            !insertmacro Refuse "Can't remove the earlier Clubroom.$\n$\nUninstall it in Settings, under Apps, and run this again."
        ${EndIf}
        Delete "$R0\${UNINSTALLER}"
        RMDir $R0
        SetDetailsPrint both
    ${EndIf}
FunctionEnd

Function AssociateRaces
    WriteRegStr HKCU "${CLASSES_KEY}\.race" "" "${RACE_TYPE}"
    WriteRegStr HKCU "${CLASSES_KEY}\${RACE_TYPE}" "" "Clubroom race"
    WriteRegStr HKCU "${CLASSES_KEY}\${RACE_TYPE}\DefaultIcon" "" "$INSTDIR\_internal\icons\race.ico"
    WriteRegStr HKCU "${CLASSES_KEY}\${RACE_TYPE}\shell\open\command" "" \
        '"$INSTDIR\clubroomw.exe" race --db "%1"'
    System::Call 'shell32::SHChangeNotify(i ${ASSOCIATIONS_CHANGED}, i 0, p 0, p 0)'
FunctionEnd

Function AddToApps
    WriteRegStr HKCU "${APPS_KEY}" DisplayName "Clubroom"
    WriteRegStr HKCU "${APPS_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${APPS_KEY}" DisplayIcon "$INSTDIR\clubroomw.exe"
    WriteRegStr HKCU "${APPS_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${APPS_KEY}" UninstallString '"$INSTDIR\${UNINSTALLER}"'
    WriteRegStr HKCU "${APPS_KEY}" QuietUninstallString '"$INSTDIR\${UNINSTALLER}" /S'
    WriteRegDWORD HKCU "${APPS_KEY}" NoModify 1
    WriteRegDWORD HKCU "${APPS_KEY}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${APPS_KEY}" EstimatedSize $0
FunctionEnd

Section
    !insertmacro RefuseWhileRunningIn $INSTDIR
    Call RefuseUnwritableFolder
    Call RemoveOldVersion

    ; The uninstaller comes first, so that an installation which is cut short can be removed.
    SetOutPath "$INSTDIR"
    WriteUninstaller "$INSTDIR\${UNINSTALLER}"
    Call AddToApps
    File /r "${FOLDER}\*"

    CreateDirectory "${MENU}"
    !insertmacro ForEachApplication AddToMenu
    Call AssociateRaces
    nsExec::ExecToLog '"$INSTDIR\clubroom.exe" path-entry'
    Pop $0
    ${If} $0 != 0
        MessageBox MB_OK|MB_ICONEXCLAMATION "Clubroom is installed, but could not be put on the PATH.$\n$\nIn a terminal, type it in full: $INSTDIR\clubroom.exe" /SD IDOK
    ${EndIf}
SectionEnd

; A board that was to start at login would otherwise give an error at every login.
Function un.StopStartingAtLogin
    FindFirst $0 $1 "$SMSTARTUP\clubroom-sign-*.cmd"
    ${DoWhile} $1 != ""
        FileOpen $2 "$SMSTARTUP\$1" r
        FileRead $2 $3
        FileRead $2 $3 ; The second line is the command.
        FileClose $2
        ${WordReplace} $3 "clubroomw.exe" "" "+" $4
        ${If} $4 != $3 ; Otherwise it is for a Clubroom that Python runs.
            Delete "$SMSTARTUP\$1"
        ${EndIf}
        FindNext $0 $1
    ${Loop}
    FindClose $0
FunctionEnd

Section Uninstall
    !insertmacro RefuseWhileRunningIn $INSTDIR

    nsExec::ExecToLog '"$INSTDIR\clubroom.exe" path-entry --remove'
    Pop $0
    !insertmacro ForEachApplication RemoveFromMenu
    RMDir "${MENU}"

    ${GetParameters} $0
    ClearErrors
    ${GetOptions} $0 "/UPGRADE" $1
    ${If} ${Errors}
        Call un.StopStartingAtLogin
    ${EndIf}

    ReadRegStr $0 HKCU "${CLASSES_KEY}\.race" ""
    ${If} $0 == "${RACE_TYPE}"
        ; Other programs may have put their own "Open with" entries there.
        DeleteRegValue HKCU "${CLASSES_KEY}\.race" ""
        DeleteRegKey /ifempty HKCU "${CLASSES_KEY}\.race"
    ${EndIf}
    DeleteRegKey HKCU "${CLASSES_KEY}\${RACE_TYPE}"
    System::Call 'shell32::SHChangeNotify(i ${ASSOCIATIONS_CHANGED}, i 0, p 0, p 0)'

    ; RMDir removes only an empty folder, so whatever the user has put here stays.
    !insertmacro DeleteInstalledFiles
    Delete "$INSTDIR\${UNINSTALLER}"
    RMDir "$INSTDIR"
    DeleteRegKey HKCU "${APPS_KEY}"
SectionEnd
